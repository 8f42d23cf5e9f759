//! The strip of a game that is won or lost: a title, a few short remarks and the ways onward.

use crate::game::Status;
use crate::gui::command::Command;
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::replay::Verdict;
use crate::session::{Hinting, LiveGame, Session};
use crate::text::{self, Pointing, Said, tr};

pub fn strip(session: &Session) -> Strip<Command> {
    let (title, remarks) = (title(session), remarks(session));
    let spoken =
        safe_move(session.live()).map(|body| Said { title: title.clone(), body }.in_one_line());
    let tooltip = Some(tr!("figures-explained"));
    Strip {
        spoken,
        tooltip,
        buttons: buttons(session),
        ..Strip::saying(title, text::paragraph(remarks))
    }
}

/// Whole sentences, the weightiest first.
fn remarks(session: &Session) -> Vec<String> {
    let (live, game) = (session.live(), session.live().game());
    let is_won = game.status() == Status::Won;
    let remarks = [
        live.summary().map(text::figures),
        text::new_records(&session.new_records()),
        text::ruling(game).map(|said| said.body).filter(|body| !is_won && !body.is_empty()),
        safe_move(live).map(|_| tr!("lost-safe-move")),
        (is_won && session.profile.has_unsaved_result(live.id())).then(|| tr!("won-unsaved")),
        game.practice().filter(|_| is_won && live.daily().is_none()).map(text::practice),
    ];
    remarks.into_iter().flatten().collect()
}

/// From the left. Three fit the smallest window.
fn buttons(session: &Session) -> Vec<(Button, Option<Command>)> {
    let (live, game) = (session.live(), session.live().game());
    let is_won = game.status() == Status::Won;
    let scores = (session.has_score().then_some(Command::Scores))
        .or(live.daily().filter(|_| is_won).map(|_| Command::Daily));
    let buttons = [
        (!is_won).then(|| (Button::plain(tr!("undo")), game.can_undo().then_some(Command::Undo))),
        scores.map(|scores| (Button::plain(tr!("see-score")), Some(scores))),
        Some((Button::plain(tr!("review")), Some(Command::ReviewGame))),
        Some((Button::primary(tr!("play-again")), Some(Command::NewGame))),
    ];
    buttons.into_iter().flatten().collect()
}

fn title(session: &Session) -> String {
    let live = session.live();
    if live.game().status() == Status::Lost {
        let fatal = live.summary().and_then(|summary| summary.fatal);
        return match text::ruling(live.game()) {
            Some(said) if said.body.is_empty() => said.title,
            _ => (fatal.filter(|fatal| fatal.verdict != Verdict::Unknown))
                .map_or_else(|| tr!("lost"), |fatal| text::verdict(&fatal, true)),
        };
    }
    match (session.place(), session.profile.leaderboard().scores(live.table())) {
        (Some(1), [best, former, ..]) => {
            tr!("won-best", margin = text::seconds(former.time_ms - best.time_ms))
        }
        (Some(1), _) => tr!("won-first"),
        (Some(place), _) => tr!("won-placed", place = place),
        (None, _) => tr!("won"),
    }
}

/// The cell that was safe to open instead, by its row and column.
fn safe_move(live: &LiveGame) -> Option<String> {
    let Some(Hinting::Ready(hint, page)) = live.hint() else { return None };
    Some(text::hint(hint, page, live.game().position(), Pointing::Coordinates).in_one_line())
}
