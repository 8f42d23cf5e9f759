//! The game being played: its clock, dealing at the first click, and when to store what.

mod advice;
mod clock;
mod filing;
mod job;
mod live_game;
mod saver;
mod session;

pub use advice::Hinting;
pub use clock::TimeSource;
pub use live_game::{BoardSource, Dealing, LiveGame};
pub use session::{Overrides, Session};
