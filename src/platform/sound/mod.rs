//! The game's sounds: what they are made of, and how they reach the speaker.

mod speaker;
mod tones;

pub use speaker::Speaker;
pub use tones::Sound;
