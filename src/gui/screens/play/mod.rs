//! The screen on which the game is played.

mod cards;
mod commentary;
mod covers;
mod daily;
mod ending;
mod menu;
mod mode_picker;
mod race;
mod ready;
mod screen;
mod status_bar;
mod top_bar;

pub use commentary::Blocked;
pub use screen::Play;
