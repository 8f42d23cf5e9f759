//! The screen that shows how the player is doing, and lists their games.

mod charts;
mod daily_card;
mod screen;
mod trend;

pub use screen::Progress;
