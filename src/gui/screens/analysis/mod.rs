//! The analysis board: any position, edited and solved.

mod commentary;
mod fields;
mod screen;
mod tile_row;
mod top_bar;

pub use screen::AnalysisScreen;
