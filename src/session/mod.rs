//! What is going on now: a game, a review or a run of puzzles, with its clock and its background
//! jobs. Nothing here draws, or touches a file.

mod advice;
mod board_source;
mod clock;
mod job;
mod live_game;
mod play;
mod playback;
mod puzzle_run;
mod skills;

pub use advice::Hinting;
pub use board_source::BoardSource;
pub use clock::TimeSource;
pub use job::{Job, Waker};
pub use live_game::{Acted, Dealing, LiveGame};
pub use play::{Overrides, Session};
pub use playback::Playback;
pub use puzzle_run::{Answer, Prepared, Puzzle, PuzzleRun};
pub use skills::SkillSurvey;
