//! The screen on which a finished game is reviewed.

mod clicks;
mod commentary;
mod counters;
mod footer;
mod logic;
mod move_list;
mod panel;
mod screen;
mod tab;
mod time;
mod timeline;
mod top_bar;

pub use screen::Review;
