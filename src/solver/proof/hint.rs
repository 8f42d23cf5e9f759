use super::Proof;
use crate::board::{Cell, Position, Tile};
use crate::solver::{Adviser, Analysis, Guess, Solver};

/// What to tell a player who asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// For a review: why the cell that the player opened was a mine. It has steps, and no other pages.
    Mine(Proof),
    /// The cell is safe, but the search for a proof passed its budget. It has one page.
    Unexplained(Cell),
    /// No cell is proved safe. Unless the odds are `exact`, one may be, and the risk is an estimate.
    Guess {
        guess: Guess,
        exact: bool,
    },
}

impl Hint {
    pub fn cell(&self) -> Cell {
        match *self {
            Self::Safe(Proof { cell, .. })
            | Self::Mine(Proof { cell, .. })
            | Self::Unexplained(cell)
            | Self::Guess { guess: Guess { cell, .. }, .. } => cell,
        }
    }
}

impl Solver {
    /// A wrong flag if one is proved so, or else a proof of the easiest kind, or else the best guess.
    /// Of equally simple proofs it takes the one nearest to `focus`. `None` if only mines are covered.
    #[doc(hidden)]
    pub fn hint(&mut self, position: &Position, analysis: &Analysis, focus: Cell) -> Option<Hint> {
        let flagged: Vec<Cell> = analysis
            .safe()
            .iter()
            .copied()
            .filter(|&cell| position.tiles[cell] == Tile::Flag)
            .collect();
        let among = if flagged.is_empty() { analysis.safe() } else { &flagged };
        if let Some(&safe) = among.first() {
            let proof = self.prove(position, analysis, among, focus);
            return Some(proof.map_or(Hint::Unexplained(safe), Hint::Safe));
        }
        let mut adviser = Adviser::new();
        adviser.cancel.clone_from(&self.cancel);
        let guess = adviser.guess(position, analysis)?;
        Some(Hint::Guess { guess, exact: analysis.is_exact() })
    }
}
