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
    /// These, in order. They are not rated.
    Positions(Vec<Position>),
}

impl Wanted {
    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Rated | Self::Technique(_))
    }
}
