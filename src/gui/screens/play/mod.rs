//! The screen on which the game is played.

mod commentary;
mod covers;
mod ending;
mod mode_picker;
mod race;
mod ready;
mod screen;
mod status_bar;
mod top_bar;

pub use screen::Play;
