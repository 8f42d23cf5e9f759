use jiff::Timestamp;

use crate::solver::proof::Technique;

/// The player's first answer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub date: Timestamp,
    /// That of the puzzle's easiest proof.
    pub technique: Technique,
    pub found: bool,
    pub took_ms: u64,
}
