use super::weight::{Weight, Wide};

/// A cell's layouts, parted by whether it is a mine: how much each part weighs, or whether it has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Split<W> {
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
