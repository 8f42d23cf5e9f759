//! The rules. A game is a record: a [`Setup`] and a log of timed [`Event`]s.
//!
//! [`Game::apply`] is the only thing that changes a game, so saving is appending an event, and
//! resuming is applying them all. Nothing here reads a clock, a file or a random source.

mod autopilot;
mod clicks;
mod event;
mod field;
mod inspect;
mod layout;
mod mode;
mod moves;
mod play;
mod point;
mod setup;
mod state;

pub(crate) use clicks::Counter;
#[doc(hidden)]
pub use clicks::{Clicks, Travel};
pub use event::{Action, Effect, Event, Futile, Move, Refusal};
pub(crate) use field::chord_targets;
pub use layout::{Layout, LayoutError};
pub use mode::Grade;
pub use play::Game;
pub use setup::{FirstClick, QuestionMarks, Rules, Setup};
pub use state::{Look, Status};
// What ranking, replays and fair play need. It is no part of the library's promise.
#[doc(hidden)]
pub use {event::Ruling, layout::Mines, mode::Mode, point::Point, setup::Practice, state::Outcome};
