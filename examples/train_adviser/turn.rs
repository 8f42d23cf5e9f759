//! The training data from one first click or guess. Each position comes with a better estimate of
//! its winning chance than the model currently gives.

use minesweeper::solver::training::{Features, GuessFeatures};

#[derive(Default)]
pub struct Turn {
    /// The position at the guess, and some positions on the way to the next guess.
    pub line: Vec<Example>,
    pub trials: Vec<Trial>,
}

pub struct Example {
    pub features: Features,
    pub target: f64,
}

/// A candidate cell and the results of trying it.
pub struct Trial {
    pub place: usize,
    /// The candidate's features, or `None` if a fixed rule chose the cell instead of the model.
    pub guess: Option<GuessFeatures>,
    pub safety: f64,
    /// The chance of winning, as estimated by the look-ahead.
    pub chance: f64,
    pub branches: Vec<Branch>,
}

/// One possible outcome of opening a candidate: the position after it shows a particular number.
pub struct Branch {
    pub need: u8,
    pub chance: f64,
    pub features: Features,
    /// The fraction of all layouts that were played out through this branch.
    pub followed: f64,
    /// The fraction of all layouts that were played out through this branch and won.
    pub won: f64,
}
