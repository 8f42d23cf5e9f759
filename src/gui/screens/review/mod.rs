//! The screen on which a game is looked through.

mod commentary;
mod moments;
mod screen;
mod summary;
mod timeline;

pub use screen::Review;
