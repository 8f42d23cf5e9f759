//! Laying mines. A seed and a start cell give the same board on every platform and in every release.

mod dice;
mod uniform;

pub use dice::Dice;
pub use uniform::classic;
