//! A game's status and outcome, and how its cells appear once it has ended.

use crate::board::Tile;

/// The current stage of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell has been opened.
    Ready,
    /// The game is in progress and the clock is running.
    Playing,
    /// The clock is stopped and the board is hidden.
    Paused,
    /// The game is won. A win can't be undone.
    Won,
    /// A mine was opened. The losing move can be undone.
    Lost,
}

impl Status {
    /// Whether the game has been won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// Whether the game has started and not yet ended.
    pub const fn is_under_way(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the game was won.
    pub won: bool,
    /// Whether the game was still ranked when it ended.
    pub ranked: bool,
    /// Whether the player had used help: undo, a hint, the odds, winning by flags or seeing the
    /// mines.
    pub helped: bool,
    /// Whether the game was ever paused.
    pub paused: bool,
    /// Whether the game was ranked and followed Competition rules throughout.
    pub competition: bool,
    /// The time on the clock at the final move.
    pub time_ms: u64,
    /// The number of events up to and including the final move.
    pub events: usize,
}

/// What a cell shows. Unlike a [`Tile`], this includes what the end of a game reveals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The cell looks the same as during play.
    Tile(Tile),
    /// An unflagged mine, after a loss.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, after a loss.
    WrongFlag,
}
