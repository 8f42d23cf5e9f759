//! Positions in which to find a safe cell, and when each is due.

mod positions;
mod schedule;

pub use positions::{course_position, missed_deductions};
pub use schedule::{Schedule, Scheduled};
