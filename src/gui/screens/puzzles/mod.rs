//! The screen on which puzzles are solved.

mod commentary;
mod screen;

pub use screen::Puzzles;
