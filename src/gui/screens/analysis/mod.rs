//! The analysis board, where any position can be edited and solved.

mod commentary;
mod fields;
mod screen;
mod tile_row;

pub use screen::AnalysisScreen;
