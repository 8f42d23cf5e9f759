use crate::board::Position;
use crate::solver::proof::Technique;

/// Which puzzles the player asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Without end, near the player's rating, and with their own mistakes when those are due.
    Rated,
    /// From the player's own mistakes.
    Own,
    /// Without end, and with an easiest proof of this technique.
    Technique(Technique),
    /// A few of this technique, against the clock.
    Timed(Technique),
    /// These, in order. They are not rated.
    Positions(Vec<Position>),
}

impl Wanted {
    /// Whether new puzzles are made for it.
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Rated | Self::Technique(_) | Self::Timed(_))
    }

    pub fn technique(&self) -> Option<Technique> {
        if let Self::Technique(one) | Self::Timed(one) = *self { Some(one) } else { None }
    }
}
