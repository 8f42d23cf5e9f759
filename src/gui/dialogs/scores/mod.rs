//! The ten best times, and the other records one click away.

mod dialog;
mod row;

pub use dialog::Scores;
