//! The screen on which the game is played.

mod cards;
mod commentary;
mod covers;
mod daily;
mod ending;
mod menu;
mod message;
mod mode_picker;
mod screen;
mod top_bar;

pub use screen::Play;
