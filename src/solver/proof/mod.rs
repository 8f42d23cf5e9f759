//! Why a cell is safe, or a mine, as data: the easiest kind of argument that the board offers.

mod chain;
mod facts;
mod local;
mod page;
mod search;
#[cfg(test)]
mod tests;

pub use page::HintPage;

use super::{Adviser, Guess};
use crate::board::{Cell, Position, Tile};

/// Steps that find the mines it relies on, then the step that settles the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub cell: Cell,
    /// Each relies only on flags that are proved right, and on the mines of earlier ones.
    pub groundwork: Vec<Step>,
    pub last: Step,
}

/// One argument, which can be checked alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// The numbers that it reads. For a pair, the one that needs mines comes first.
    pub numbers: Vec<Cell>,
    /// The mines that it takes as found.
    pub relies_on: Vec<Cell>,
    /// The mines that it finds.
    pub finds: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Each number touches just as many covered cells as it counts.
    Filled,
    /// The number has all its mines.
    Satisfied,
    /// The first number must put as many mines into the `shared` cells as the second has room for.
    Pair { shared: Vec<Cell>, needs: [u8; 2], pattern: Option<Pattern> },
    /// The opposite of what the cell is would settle these cells, one after another, until a number breaks.
    Chain { mines: Vec<Cell>, clear: Vec<Cell>, broken: Cell, too_many: bool },
    /// With the cell the opposite of what it is, no way of filling the `group` fits all the numbers.
    Cases { group: Vec<Cell> },
    /// The same, and no way of filling the `group` uses exactly the mines that are `left`.
    Counting { group: Vec<Cell>, left: u32 },
}

/// What players call a row of numbers along a wall, once found mines are taken off them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

/// Kinds of proof, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    OneNumber,
    TwoNumbers,
    Chain,
    Counting,
}

impl Proof {
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.groundwork.iter().chain([&self.last])
    }

    /// That of its hardest step.
    pub fn kind(&self) -> Kind {
        let kind = |step: &Step| match step.reason {
            Reason::Filled | Reason::Satisfied => Kind::OneNumber,
            Reason::Pair { .. } => Kind::TwoNumbers,
            Reason::Chain { .. } | Reason::Cases { .. } => Kind::Chain,
            Reason::Counting { .. } => Kind::Counting,
        };
        self.steps().map(kind).fold(Kind::OneNumber, Kind::max)
    }
}

/// What to tell a player who asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// For a review: why the cell that the player opened was a mine. It has steps, and no other pages.
    Mine(Proof),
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
            | Self::Guess { guess: Guess { cell, .. }, .. } => cell,
        }
    }
}

impl super::Solver {
    /// A wrong flag if one is proved so, or else a proof of the easiest kind, or else the best guess.
    /// Of equally simple proofs it takes the one nearest to `focus`. `None` if only mines are covered.
    #[doc(hidden)]
    pub fn hint(
        &mut self,
        position: &Position,
        analysis: &super::Analysis,
        focus: Cell,
    ) -> Option<Hint> {
        let flagged: Vec<Cell> = analysis
            .safe()
            .iter()
            .copied()
            .filter(|&cell| position.tiles[cell] == Tile::Flag)
            .collect();
        let among = if flagged.is_empty() { analysis.safe() } else { &flagged };
        self.prove(position, analysis, among, focus).map(Hint::Safe).or_else(|| {
            let guess = Adviser::new().guess(position, analysis)?;
            Some(Hint::Guess { guess, exact: analysis.is_exact() })
        })
    }
}
