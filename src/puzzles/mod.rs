//! Puzzles and lessons: generating positions, rating their difficulty and scheduling practice.

mod crop;
mod generate;
mod lesson_script;
mod lessons;
mod mistakes;
mod puzzle;
mod rating;

pub use crop::{Crop, Side};
pub use generate::{PuzzleRequest, generate};
pub use lesson_script::{SCRIPT, ScriptStep};
pub use lessons::{COURSE, Lesson, Problem, Section, Task, Topic};
pub use mistakes::{MOST_CELLS, Schedule, Scheduled, missed_deductions};
pub use puzzle::Puzzle;
pub use rating::{PuzzleAttempt, Rating};
