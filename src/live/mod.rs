//! The game being played: its clock, dealing at the first click, and when to store what.

mod clock;
mod live_game;
mod saver;
mod session;

pub use clock::TimeSource;
pub use live_game::{BoardSource, LiveGame};
pub use session::{Overrides, Session};
