//! Positions in which to find a safe cell.

mod positions;

pub use positions::{course_position, missed_deductions};
