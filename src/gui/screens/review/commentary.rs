//! What the review draws on the board, and says under it.

use super::timeline;
use crate::game::{Move, Status};
use crate::gui::bindings::{KeyAction, ReviewAction};
use crate::gui::board::{Emphasis, Overlay};
use crate::gui::parts::Strip;
use crate::gui::widgets::Button;
use crate::session::{Hinting, Playback};
use crate::solver::Odds;
use crate::text::{self, Said, tr};

pub fn overlay(playback: &Playback) -> Overlay<'_> {
    let shown = playback.shown();
    if playback.is_running() {
        return Overlay::default();
    }
    if let page @ Some(_) = playback.proof.page() {
        let mut overlay = Overlay::new(None, page, shown.grid());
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

pub fn strip(playback: &Playback) -> Strip<KeyAction> {
    let (shown, current) = (playback.shown(), playback.current());
    if let Some(page @ Hinting::Ready(..)) = playback.proof.shown() {
        return Strip::of_proof(
            page,
            shown.position(),
            [KeyAction::HintBack, KeyAction::Hint],
            tr!("hint-done"),
        );
    }
    let safe_cells = playback.odds().map(|odds| odds.safe().len());
    let strip = match (playback.moves.get(current), playback.judgements.get(current)) {
        _ if playback.is_running() => {
            Strip::saying(text::exact_time(playback.time_ms()), String::new()).silent()
        }
        (Some(opening), Some(judgement)) => {
            let title = text::verdict(judgement, opening.fatal);
            let detail = text::verdict_detail(judgement, opening.played.cell(), safe_cells);
            let line = text::judged_move(opening, judgement);
            Strip::saying(title, detail)
                .spoken_as(Said { title: timeline::move_name(playback, current), body: line })
        }
        (None, _) if playback.is_judged() => {
            Strip::saying(tr!("review-end"), text::accuracy(playback.highlights.accuracy))
        }
        _ => {
            let progress = Some(playback.judgements.len() as f32 / playback.moves.len() as f32);
            Strip { progress, ..Strip::saying(tr!("review-judging"), String::new()) }
        }
    };
    let can_explain = playback.rests_in_play() && playback.has_proof() == Some(true);
    let try_it = KeyAction::Review(ReviewAction::TryFromHere);
    strip.with_if(can_explain, Button::plain(tr!("show-why")), KeyAction::Hint).with_if(
        playback.rests_in_play(),
        Button::primary(tr!("try-from-here")),
        try_it,
    )
}
