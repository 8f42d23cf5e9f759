//! Learns the model's weights from the adviser's own games. `docs/adviser.md` has the method.

mod fit;
mod play_out;
mod run;
mod self_play;
mod turn;

pub use run::train;
