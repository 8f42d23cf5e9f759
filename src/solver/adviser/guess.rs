use crate::board::Cell;

/// The cell to open when none is safe.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine; an estimate where the analysis is not exact.
    pub risk: f64,
    /// Why this one.
    pub why: Why,
}

/// The reason for a guess. Lists of cells are in reading order, and include the guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Why {
    /// No other cell can ever resolve this 50/50. Its risk must be taken anyway, and its number may help.
    FiftyFifty {
        /// The cells that lie one way or the other.
        cells: Vec<Cell>,
    },
    /// The cell is safe, or else part of a 50/50 that nothing can resolve. The adviser weighs that
    /// among the [`Prospects`](Self::Prospects), and does not give this reason.
    SafeOrFiftyFifty {
        /// The cells that would make the 50/50.
        cells: Vec<Cell>,
    },
    /// Every way to play on was searched, and none wins more often.
    Endgame {
        /// The exact chance of winning the game.
        chance: f64,
    },
    /// Nothing outside these cells can tell anything about them, and no guess clears them more often.
    Pocket {
        /// The cells that are sealed off.
        cells: Vec<Cell>,
        /// The exact chance of clearing them.
        chance: f64,
    },
    /// Another cell is safer, but this one has better prospects for the moves after it.
    Prospects,
    /// No cell is safer.
    Safest,
}
