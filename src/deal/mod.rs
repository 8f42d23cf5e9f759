//! Laying mines. A seed and a start cell give the same board on every platform and in every release.

mod daily;
mod dice;
mod drift;
mod no_guess;
mod polish;
mod repair;
mod table;
mod uniform;

pub(crate) use daily::daily;
pub use dice::Dice;
pub use no_guess::{NoBoard, no_guess};
pub use uniform::classic;
