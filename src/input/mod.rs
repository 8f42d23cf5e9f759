//! Turning what a player's hands do into moves.

mod mouse;

pub use mouse::{Button, Mouse, Pressed, left_click};
