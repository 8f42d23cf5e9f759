//! What is going on: the game being played, a replay being looked through, a practice run, and
//! their background work and storing. Nothing here draws.

mod advice;
mod archive;
mod clock;
mod drill;
mod filing;
mod held;
mod job;
mod live_game;
mod playback;
mod preferences;
mod saver;
mod session;
mod statistics;

pub use advice::Hinting;
pub use archive::{Archive, Errand};
pub use clock::TimeSource;
pub use drill::{Answer, Drill, Puzzle};
pub use job::Job;
pub use live_game::{BoardSource, Dealing, LiveGame};
pub use playback::Playback;
pub use preferences::Overrides;
pub use session::Session;
pub use statistics::Statistics;
