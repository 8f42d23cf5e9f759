/// Risks closer than this, relative to their size, differ only by rounding.
pub(super) const TIE: f64 = 1e-9;

/// What a covered cell may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    /// No layout that fits has a mine here.
    Safe,
    /// Every layout that fits has a mine here.
    Mine,
    /// The chance of a mine, strictly between 0 and 1.
    Chance(f64),
}

impl Odds {
    /// The chance of a mine. It is 0 or 1 only where that is proved.
    pub fn probability(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Chance(chance) => chance,
        }
    }
}

/// Keeps rounding from making a chance look certain.
#[inline]
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}
