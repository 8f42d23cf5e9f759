//! The screen on which a game is looked through.

mod commentary;
mod screen;
mod timeline;

pub use screen::Review;
