//! What a player who asks for help is told, and the pages that give it away bit by bit.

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
    /// How many pages its proof is told in. A guess has none.
    pub fn page_count(&self) -> usize {
        match self {
            Self::Safe(proof) | Self::Mine(proof) => proof.pages().len(),
            Self::Unexplained(_) | Self::Guess { .. } => 0,
        }
    }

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

/// How much of a hint is given away. A guess has only one page, whichever is asked for.
///
/// To walk a proof, begin at `Step(0)` and follow [`Self::after`] and [`Self::previous`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPage {
    Region,
    Cell,
    /// One of the proof's pages.
    Step(usize),
}

impl HintPage {
    pub fn is_last_of(self, hint: &Hint) -> bool {
        hint.page_count().checked_sub(1).is_none_or(|last| self == Self::Step(last))
    }

    pub fn next(self) -> Self {
        match self {
            Self::Region => Self::Cell,
            Self::Cell => Self::Step(0),
            Self::Step(index) => Self::Step(index + 1),
        }
    }

    /// The next page, unless this is the hint's last.
    pub fn after(self, hint: &Hint) -> Option<Self> {
        (!self.is_last_of(hint)).then(|| self.next())
    }

    /// The step before this one. What a hint has given away before its steps cannot be taken back.
    pub fn previous(self) -> Option<Self> {
        match self {
            Self::Step(index) => index.checked_sub(1).map(Self::Step),
            Self::Region | Self::Cell => None,
        }
    }
}
