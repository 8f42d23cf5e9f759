//! The training data of one start or one guess: positions, each with a better estimate of its chance than the model's.

use minesweeper::solver::training::{Features, GuessFeatures};

#[derive(Default)]
pub struct Turn {
    /// The position of the guess, and some on the way to the next one.
    pub line: Vec<Example>,
    pub trials: Vec<Trial>,
}

pub struct Example {
    pub features: Features,
    pub target: f64,
}

/// A candidate, and what became of it.
pub struct Trial {
    pub place: usize,
    /// `None` where a rule chose the cell.
    pub guess: Option<GuessFeatures>,
    pub safety: f64,
    /// Of winning, by the look-ahead.
    pub chance: f64,
    pub branches: Vec<Branch>,
}

/// The position after one of the numbers that a candidate may show.
pub struct Branch {
    pub need: u8,
    pub chance: f64,
    pub features: Features,
    /// The share of all layouts that were followed through here.
    pub followed: f64,
    /// The share that was followed and won.
    pub won: f64,
}
