//! The training data from one turn, which is a first click or a guess. Each position is paired with
//! a better estimate of its winning chance than the model's own.

use minesweeper::solver::training::{Features, GuessFeatures};

#[derive(Default)]
pub struct Turn {
    /// The position where the guess was made, and some positions on the way to the next guess.
    pub line: Vec<Example>,
    pub trials: Vec<Trial>,
}

pub struct Example {
    pub features: Features,
    pub target: f64,
}

/// A candidate guess and the results of trying it.
pub struct Trial {
    pub place: usize,
    /// The candidate's features, or `None` if a rule chose the cell instead of the network.
    pub guess: Option<GuessFeatures>,
    pub safety: f64,
    /// The chance of winning, according to the look-ahead.
    pub chance: f64,
    pub branches: Vec<Branch>,
}

/// The position after one of the numbers that a candidate may show.
pub struct Branch {
    pub need: u8,
    pub chance: f64,
    pub features: Features,
    /// The fraction of all layouts that were played out through this branch.
    pub followed: f64,
    /// The fraction of all layouts that were played out through this branch and won.
    pub won: f64,
}
