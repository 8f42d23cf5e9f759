//! Synthesises and plays the game's sounds.

mod speaker;
mod tones;

pub use speaker::Speaker;
pub use tones::Sound;
