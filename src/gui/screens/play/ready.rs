//! The strip before the first click.

use super::daily;
use crate::game::{Grade, Mode};
use crate::gui::command::Command;
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Button;
use crate::session::{Session, Today};
use crate::text::{self, Said, tr};

/// How much the player needs to be told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Experience {
    /// The first lesson has been neither done nor skipped.
    Untaught,
    Taught,
    HasWon,
}

pub fn strip(session: &Session, experience: Experience, today: Option<&Today>) -> Strip<Command> {
    let advice = match session.live().start_cell() {
        Some(_) => tr!("ready-start-cell"),
        None if session.live().game().layout().is_some() => tr!("ready-no-start"),
        None if session.profile.settings().swapped_buttons => tr!("swapped-buttons-detail"),
        None => match session.live().table().mode {
            Mode::Classic if experience < Experience::HasWon && !session.can_bring_back() => {
                tr!("ready-newcomer")
            }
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
    let autopilot =
        session.assists().autopilot.then(|| match session.live().keeps_autopilot_out() {
            true => tr!("ready-autopilot-daily"),
            false => tr!("ready-autopilot"),
        });
    let Said { title, body } = daily::introduction(session.live(), today).unwrap_or_default();
    let advice = text::paragraph([advice, body].into_iter().chain(strict).chain(autopilot));
    let strip = Strip::saying(title, advice);
    if session.can_bring_back() {
        strip.with(Button::quiet(tr!("bring-back")), Some(Command::BringBack))
    } else {
        strip
    }
}
