//! A board's size and mine count, and the three standard levels.

use super::{Grid, SpecError};

/// A board's size and its number of mines. At least one cell is a mine and at least one is safe.
///
/// ```
/// use minesweeper::board::{BoardSpec, Level, SpecError};
///
/// assert_eq!(BoardSpec::new(16, 30, 99), Ok(Level::Expert.spec()));
/// assert_eq!(BoardSpec::new(3, 3, 9), Err(SpecError::Mines { most: 8 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardSpec {
    grid: Grid,
    mines: u32,
}

impl BoardSpec {
    /// The 8×8 Beginner board that the world rankings and their approved programs use.
    pub(crate) const SMALL_BEGINNER: Self = Self { grid: Grid::of_level(8, 8), mines: 10 };

    /// Creates a spec, or returns an error if the size or the number of mines is out of range.
    pub fn new(rows: u64, cols: u64, mines: u64) -> Result<Self, SpecError> {
        Self::on(Grid::new(rows, cols)?, mines)
    }

    /// Creates a spec for an existing grid, or returns an error if `mines` is out of range.
    pub fn on(grid: Grid, mines: u64) -> Result<Self, SpecError> {
        let most = grid.area() as u32 - 1;
        match u32::try_from(mines) {
            _ if most == 0 => Err(SpecError::SingleCell),
            Ok(mines) if (1..=most).contains(&mines) => Ok(Self { grid, mines }),
            _ => Err(SpecError::Mines { most }),
        }
    }

    /// The dimensions of the board.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// The number of cells that must be opened to win.
    pub const fn safe_cells(self) -> usize {
        self.grid.area() - self.mines as usize
    }

    /// The fraction of the cells that are mines, between 0 and 1.
    pub fn density(self) -> f64 {
        f64::from(self.mines) / self.grid.area() as f64
    }

    /// Returns the standard level with this size and mine count, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec() == self)
    }
}

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// 9 rows, 9 columns, 10 mines.
    Beginner,
    /// 16 rows, 16 columns, 40 mines.
    Intermediate,
    /// 16 rows, 30 columns, 99 mines.
    Expert,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// Returns the level's size and mine count.
    pub const fn spec(self) -> BoardSpec {
        let (rows, cols, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        };
        BoardSpec { grid: Grid::of_level(rows, cols), mines }
    }
}
