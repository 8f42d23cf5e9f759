//! The screen on which a game is looked through.

mod clicks;
mod commentary;
mod counters;
mod footer;
mod moments;
mod panel;
mod screen;
mod summary;
mod tab;
mod time;
mod timeline;
mod top_bar;

pub use screen::Review;
