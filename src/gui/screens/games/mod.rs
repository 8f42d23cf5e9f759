//! The list of all finished games.

mod filters;
mod row;
mod screen;

pub use screen::Games;
