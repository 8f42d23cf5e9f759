//! Learns the model's weights from the adviser's own games. `docs/adviser.md` has the method.

mod course;
mod fit;
mod lesson;
mod play_out;
mod self_play;

pub use course::train;
