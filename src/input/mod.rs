//! Turns mouse input into moves.

mod mouse;

pub use mouse::{Button, Mouse, Pressed, left_click};
