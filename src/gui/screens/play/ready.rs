//! The strip before the first click.

use crate::game::{Grade, Mode};
use crate::gui::command::Command;
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::session::Session;
use crate::text::{self, tr};

/// Someone who has won before needs no telling.
pub fn is_newcomer(session: &Session) -> bool {
    session.profile.leaderboard().tables().is_empty()
}

/// A newcomer's plain board, about which the strip has nothing more pressing to say.
fn is_first_board(session: &Session) -> bool {
    let live = session.live();
    is_newcomer(session)
        && live.table().mode == Mode::Classic
        && live.game().layout().is_none()
        && live.start_cell().is_none()
        && !session.can_bring_back()
        && !session.assists().autopilot
}

pub fn strip(session: &Session, offers_first_lesson: bool) -> Strip<Command> {
    if offers_first_lesson && is_first_board(session) {
        return Strip::saying(String::new(), tr!("first-offer"))
            .with(Button::quiet(tr!("first-decline")), Some(Command::DeclineFirstLesson))
            .with(Button::plain(tr!("first-take")), Some(Command::FirstLesson));
    }
    let advice = match session.live().start_cell() {
        Some(_) => tr!("ready-start-cell"),
        None if session.live().game().layout().is_some() => tr!("ready-no-start"),
        None if session.profile.settings().swapped_buttons => tr!("swapped-buttons-detail"),
        None => match session.live().table().mode {
            Mode::Classic if is_newcomer(session) => tr!("ready-newcomer"),
            Mode::Classic => String::new(),
            Mode::Fair => tr!("ready-fair"),
            Mode::NoGuess(None) => tr!("ready-no-guess"),
            Mode::NoGuess(Some(Grade::Easy)) => tr!("ready-easy"),
            Mode::NoGuess(Some(Grade::Medium)) => tr!("ready-medium"),
            Mode::NoGuess(Some(Grade::Hard)) => tr!("ready-hard"),
            Mode::NoGuess(Some(Grade::Evil)) => tr!("ready-evil"),
        },
    };
    let strict = session.live().game().setup().strict.then(|| tr!("strict-detail"));
    let autopilot = session.assists().autopilot.then(|| tr!("ready-autopilot"));
    let advice = text::paragraph([advice].into_iter().chain(strict).chain(autopilot));
    let strip = Strip::saying(String::new(), advice);
    if session.can_bring_back() {
        strip.with(Button::quiet(tr!("bring-back")), Some(Command::BringBack))
    } else {
        strip
    }
}
