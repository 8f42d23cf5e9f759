//! What is going on: the game being played, a replay being looked through, a practice run, and
//! their background work and storing. Nothing here draws.

mod advice;
mod archive;
mod clock;
mod filing;
mod held;
mod job;
mod live_game;
mod play;
mod playback;
mod preferences;
mod puzzle_run;
mod saver;

pub use advice::Hinting;
pub use archive::{Archive, Errand};
pub use clock::TimeSource;
pub use job::Job;
pub use live_game::{BoardSource, Dealing, LiveGame};
pub use play::Session;
pub use playback::Playback;
pub use preferences::Overrides;
pub use puzzle_run::{Answer, Puzzle, PuzzleRun};
