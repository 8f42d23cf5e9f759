use super::weight::{Weight, Wide};
use crate::solver::odds::{Odds, uncertain};

/// A cell's layouts, parted by whether it is a mine: how much each part weighs, or whether it has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Split<W> {
    pub mine: W,
    pub safe: W,
}

impl Split<Wide> {
    pub fn chance(self) -> f64 {
        f64::ratio(self.mine, self.mine.plus(self.safe))
    }
}

impl Split<f64> {
    pub fn chance(self) -> f64 {
        self.mine / (self.mine + self.safe)
    }
}

impl Split<bool> {
    /// The odds of a cell, given what is possible there. The chance counts only if both are.
    #[inline]
    pub fn odds(self, chance: f64) -> Odds {
        match self {
            Self { mine: false, .. } => Odds::Safe,
            Self { safe: false, .. } => Odds::Mine,
            _ => Odds::Chance(uncertain(chance)),
        }
    }
}
