use crate::board::Tile;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell has been opened.
    Ready,
    /// The clock runs.
    Playing,
    /// The clock stands and the board is hidden.
    Paused,
    /// Won, which is final.
    Won,
    /// A mine was opened. Undo can take that back.
    Lost,
}

impl Status {
    /// Whether the game has been won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// Whether the game has begun and not ended.
    pub const fn is_under_way(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether it was won.
    pub won: bool,
    /// Whether it had not become practice by then.
    pub ranked: bool,
    /// Whether it had had help by then: undo, a hint, the odds, winning by flags, or a sight of its mines.
    pub helped: bool,
    /// Whether its clock had ever stood.
    pub paused: bool,
    /// Whether it was ranked, and had kept Competition rules throughout.
    pub competition: bool,
    /// The clock at the move that ended it.
    pub time_ms: u64,
    /// How many events the record had, that move included.
    pub events: usize,
}

/// What a cell shows. Unlike a [`Tile`], this includes what the end of a game reveals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// As during play.
    Tile(Tile),
    /// An unflagged mine, after a loss.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, after a loss.
    WrongFlag,
}
