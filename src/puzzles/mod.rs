//! Positions in which to find a safe cell: where they come from, how hard each is, and when it is due.

mod attempt;
mod crop;
mod generate;
mod lesson_script;
mod lessons;
mod mistakes;
mod puzzle;
mod rating;
mod schedule;
mod wanted;

pub use attempt::Attempt;
pub use crop::{Crop, Side};
pub use generate::generate;
pub use lesson_script::{SCRIPT, ScriptStep};
pub use lessons::{COURSE, Lesson, Problem, Section, Task, Topic};
pub use mistakes::{MOST_CELLS, missed_deductions};
pub use puzzle::Puzzle;
pub use rating::Rating;
pub use schedule::{Schedule, Scheduled};
pub use wanted::Wanted;
