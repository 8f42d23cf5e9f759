//! The screen that shows how the player is doing, and lists their latest games.

mod charts;
mod screen;

pub use screen::Progress;
