//! Positions in which to find a safe cell, and when each is due.

mod attempt;
mod positions;
mod schedule;
mod wanted;

pub use attempt::Attempt;
pub use positions::{course_position, missed_deductions, without_doubtful_marks};
pub use schedule::{Schedule, Scheduled};
pub use wanted::Wanted;
