//! Turning what a player's hands do into moves.

mod clicks;
mod mouse;
mod recording;

pub use clicks::Clicks;
pub use mouse::{Button, Mouse, Pressed, left_click};
pub use recording::{Gesture, PointerEvent, Recording};
