//! Positions in which to find a safe cell, and when each is due.

mod attempt;
mod lesson_script;
mod lessons;
mod positions;
mod schedule;
mod wanted;

pub use attempt::Attempt;
pub use lesson_script::{SCRIPT, Script, ScriptStep};
pub use lessons::{COURSE, Exercise, Lesson, Section, Task, Topic};
pub use positions::{course_position, missed_deductions, without_doubtful_marks};
pub use schedule::{Schedule, Scheduled};
pub use wanted::Wanted;
