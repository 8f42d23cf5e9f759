//! What the strip says about the game being played.

use super::command::Command;
use super::strip::Strip;
use super::widgets::Button;
use crate::game::{Futile, Status};
use crate::live::Session;
use crate::store::{Notice, Trouble};
use crate::text::{self, tr};

/// `blocked` is whether the last click met a mark, where there is no animation to say so.
pub fn strip(session: &Session, notices: &[Notice], blocked: bool) -> Strip<Command> {
    let game = session.live().game();
    let undo = game.can_undo().then_some(Command::Undo);
    let new_game = |strip: Strip<Command>| {
        strip.with(Button::primary(tr!("play-again")), Some(Command::NewGame))
    };
    match (game.status(), notices.last()) {
        (Status::Won, _) => new_game(won(session)),
        (Status::Lost, _) => {
            let (opened, safe) = (game.opened().len(), game.setup().spec.safe_cells());
            let body = tr!(
                "lost-detail",
                opened = opened,
                safe = safe,
                time = text::exact_time(game.time_ms())
            );
            new_game(Strip::saying(tr!("lost"), body).with(Button::plain(tr!("undo")), undo))
        }
        (_, Some(notice)) => {
            warning(notice).with(Button::plain(tr!("details")), Some(Command::Notices))
        }
        (Status::Ready, None) => ready(session),
        (Status::Playing | Status::Paused, None) => {
            let body = if blocked { text::futile(Futile::Protected) } else { String::new() };
            Strip::saying(String::new(), body).with(Button::plain(tr!("undo")), undo)
        }
    }
}

fn ready(session: &Session) -> Strip<Command> {
    let advice = match session.live().start_cell() {
        Some(_) => tr!("ready-start-cell"),
        // Someone who has won before needs no telling.
        None if session.leaderboard().tables().is_empty() => tr!("ready-newcomer"),
        None => String::new(),
    };
    let strip = Strip::saying(String::new(), advice);
    if session.can_bring_back() {
        strip.with(Button::quiet(tr!("bring-back")), Some(Command::BringBack))
    } else {
        strip
    }
}

fn won(session: &Session) -> Strip<Command> {
    let live = session.live();
    let title = tr!("won", time = text::exact_time(live.game().time_ms()));
    let name =
        session.leaderboard().scores(live.table()).iter().find(|score| score.game == live.id());
    let body = match (live.game().practice(), session.place().zip(name)) {
        (Some(reason), _) => text::practice(reason),
        _ if session.is_failing_to_save() => tr!("won-unsaved"),
        (None, Some((place, score))) => {
            tr!("won-placed", place = place, name = score.name.printable())
        }
        (None, None) => tr!("won-unplaced"),
    };
    let strip = Strip::saying(title, body);
    match session.place() {
        Some(_) => strip.with(Button::plain(tr!("see-score")), Some(Command::Scores)),
        None => strip,
    }
}

fn warning(notice: &Notice) -> Strip<Command> {
    let (title, body) = match notice {
        Notice::Damaged(_) => (tr!("warn-damaged"), tr!("warn-damaged-detail")),
        Notice::Trouble(Trouble::Newer(_)) => (tr!("warn-newer"), tr!("warn-left-alone")),
        Notice::Trouble(Trouble::Read(..)) => (tr!("warn-read"), tr!("warn-left-alone")),
        Notice::Trouble(Trouble::Write(..) | Trouble::NoDirectory) => {
            (tr!("warn-save"), tr!("warn-save-detail"))
        }
        Notice::SavingAgain => (String::new(), text::notice(notice)),
    };
    Strip { warns: true, ..Strip::saying(title, body) }
}
