//! Choosing a guess: not the safest cell, but the one most likely to win the game.

mod advise;
mod candidates;
mod endgame;
#[doc(hidden)]
mod features;
mod fifty_fifty;
mod fingerprint;
mod guess;
#[doc(hidden)]
mod hypothesis;
#[doc(hidden)]
mod look_ahead;
mod mine_counts;
#[doc(hidden)]
mod neighbourhood;
#[doc(hidden)]
mod network;
mod pocket;
mod region;
mod survey;
mod swap;

pub use advise::{Adviser, Part};
pub use guess::{Guess, Why};

/// The parts of the model that the training tool, `examples/train_adviser`, works with.
pub mod training {
    pub use super::features::{Features, GuessFeatures};
    pub use super::hypothesis::Hypothesis;
    pub use super::look_ahead::{Buffers, LookAhead, WORTH_A_MOVE};
    pub use super::neighbourhood::{CELL_FEATURES, CellFeatures};
    pub use super::network::{
        Activations, CHANCE, FIRST, GUESS_FIRST, GUESS_SECOND, HALFWAY_SUM, Layer, Network,
        PROMISE, SAFE_CELL, SECOND, SUM_LIMIT, UNKNOWN_CELL, WEIGHTS, WIDTH,
    };
    pub use crate::solver::budget::{Budget, BudgetError};
}
