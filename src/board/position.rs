//! What a player sees of a board.

use super::{Cell, CellMap, Grid};

/// What one cell shows during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Covered and unmarked.
    Covered,
    /// Covered, with a flag.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Open, showing how many of its neighbours are mines.
    Open(u8),
}

impl Tile {
    /// Whether the cell has been opened.
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

/// All that a player knows of a board. It has no field that could leak a mine.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// What each cell shows.
    pub tiles: CellMap<Tile>,
    /// The number of mines on the whole board, flagged or not.
    pub mines: u32,
}

impl Position {
    /// The shape of the board.
    pub fn grid(&self) -> Grid {
        self.tiles.grid()
    }

    /// The neighbours that show this tile.
    pub(crate) fn around(&self, cell: Cell, tile: Tile) -> impl Iterator<Item = Cell> + Clone {
        self.grid().neighbours(cell).filter(move |&near| self.tiles[near] == tile)
    }

    /// The neighbours that are not open, marked or not.
    #[inline]
    pub(crate) fn unopened_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid().neighbours(cell).filter(|&near| !self.tiles[near].is_open())
    }

    pub(crate) fn touches_open(&self, cell: Cell) -> bool {
        self.grid().neighbours(cell).any(|near| self.tiles[near].is_open())
    }

    /// What the mine counter shows.
    #[doc(hidden)]
    pub fn mines_left(&self) -> i64 {
        let flags = self.tiles.iter().filter(|&(_, &tile)| tile == Tile::Flag).count();
        i64::from(self.mines) - flags as i64
    }
}

/// A position that may still lack its mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Draft {
    pub tiles: CellMap<Tile>,
    pub mines: Option<u32>,
}

impl From<Position> for Draft {
    fn from(Position { tiles, mines }: Position) -> Self {
        Self { tiles, mines: Some(mines) }
    }
}
