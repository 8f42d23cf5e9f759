//! What the review draws on the board, and says under it.

use super::timeline;
use crate::game::{Move, Status};
use crate::gui::board::{Emphasis, Overlay};
use crate::gui::command::ReviewCommand;
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::session::{Hinting, Playback};
use crate::solver::Odds;
use crate::text::{self, tr};

pub fn overlay(playback: &Playback) -> Overlay<'_> {
    let shown = playback.shown();
    if let Some(Hinting::Ready(hint, page)) = playback.proof() {
        let mut overlay = Overlay::new(None, Some((hint, page)), shown.grid());
        // The mistake stays in sight, wherever the proof does not need its cells.
        let hit = playback.mines_about_to_be_hit().into_iter().map(|mine| (mine, Emphasis::Blast));
        for (cell, emphasis) in hit.chain(playback.wrong_flags().map(|flag| (flag, Emphasis::Tick)))
        {
            overlay.emphases.entry(cell).or_insert(emphasis);
        }
        return overlay;
    }
    let mut overlay = Overlay::new(playback.odds(), None, shown.grid());
    if let Some(next) =
        playback.moves.get(playback.current()).filter(|_| shown.status() == Status::Playing)
    {
        let cell = next.played.cell();
        if !next.fatal || matches!(next.played, Move::Chord(_)) {
            let odds = playback.odds().and_then(|odds| odds.odds(cell));
            overlay.stress(&[cell], Emphasis::Chosen(odds));
        }
        let judgement = playback.judgements.get(playback.current());
        if let Some(best) = judgement.and_then(|judgement| judgement.better(cell)) {
            overlay.stress(&[best.cell], Emphasis::Guess(Odds::Chance(best.risk)));
        }
        overlay.stress(&playback.mines_about_to_be_hit(), Emphasis::Blast);
    }
    overlay
}

/// `running` is whether the replay is playing, when there is no time to read.
pub fn strip(playback: &Playback, running: bool) -> Strip<ReviewCommand> {
    let (shown, current) = (playback.shown(), playback.current());
    if let Some(Hinting::Ready(hint, page)) = playback.proof() {
        let done = Button::primary(tr!("hint-done"));
        let turns = [ReviewCommand::StepBack, ReviewCommand::Why];
        return Strip::of_hint(hint, page, shown.position(), turns, done);
    }
    let safe_cells = playback.odds().map(|odds| odds.safe().len());
    let strip = match (playback.moves.get(current), playback.judgements.get(current)) {
        _ if running => Strip {
            spoken: Some(String::new()),
            ..Strip::saying(text::exact_time(playback.time_ms()), String::new())
        },
        (Some(opening), Some(judgement)) => {
            let title = text::verdict(judgement, opening.fatal);
            let detail = text::verdict_detail(judgement, opening.played.cell(), safe_cells);
            let line = text::judged_move(opening, judgement);
            let said = text::Said { title: timeline::move_name(playback, current), body: line };
            Strip { spoken: Some(said.in_one_line()), ..Strip::saying(title, detail) }
        }
        (None, _) if playback.is_judged() => {
            Strip::saying(tr!("review-end"), text::accuracy(playback.highlights.accuracy))
        }
        _ => {
            let progress = Some(playback.judgements.len() as f32 / playback.moves.len() as f32);
            Strip { progress, ..Strip::saying(tr!("review-judging"), String::new()) }
        }
    };
    let can_go_on = !running && shown.status() == Status::Playing;
    strip
        .with(
            Button::plain(tr!("show-why")),
            (can_go_on && playback.has_proof() == Some(true)).then_some(ReviewCommand::Why),
        )
        .with(
            Button::primary(tr!("try-from-here")),
            can_go_on.then_some(ReviewCommand::TryFromHere),
        )
}
