//! The screen on which the game is played.

mod commentary;
mod covers;
mod mode_picker;
mod screen;
mod status_bar;
mod top_bar;

pub use screen::Play;
