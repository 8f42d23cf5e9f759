//! Cells, the grid that they lie on, and the limits on its size.

use std::ops::Range;

/// A place on a board. Rows and columns count from 0 here, and from 1 wherever a player reads them.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: u16,
    /// The column, from 0 at the left.
    pub col: u16,
}

impl Cell {
    /// The cell at a row and a column that count from 0.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// How many rows or columns apart two cells are, whichever is more. Neighbours are 1 apart.
    pub(crate) fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// The square of the straight-line distance.
    pub(crate) fn squared_distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)).pow(2)
            + u32::from(self.col.abs_diff(other.col)).pow(2)
    }

    /// The cells in some rows and columns, in reading order.
    pub(crate) fn all_in([rows, cols]: [Range<u16>; 2]) -> impl Iterator<Item = Self> + Clone {
        rows.flat_map(move |row| cols.clone().map(move |col| Self::new(row, col)))
    }

    /// The row and the column as players count them, from 1.
    #[doc(hidden)]
    pub fn numbered(self) -> [u32; 2] {
        [u32::from(self.row) + 1, u32::from(self.col) + 1]
    }
}

/// The shape of a board: 1 to [`Grid::MAX_SIDE`] rows, and as many columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    rows: u16,
    cols: u16,
}

impl Grid {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: u16 = 1000;

    /// Checks a size against the limits.
    pub fn new(rows: u64, cols: u64) -> Result<Self, SpecError> {
        let side = |length: u64| {
            u16::try_from(length).ok().filter(|length| (1..=Self::MAX_SIDE).contains(length))
        };
        Ok(Self {
            rows: side(rows).ok_or(SpecError::Rows)?,
            cols: side(cols).ok_or(SpecError::Cols)?,
        })
    }

    pub(super) const fn of_level(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The middle cell; of several, the lower right one.
    pub const fn centre(self) -> Cell {
        Cell::new(self.rows / 2, self.cols / 2)
    }

    /// Whether the cell is on this grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell at a row and a column that count from 1, if it is on this grid.
    pub(crate) fn numbered_cell(self, row: u64, col: u64) -> Option<Cell> {
        let from_zero = |number: u64| u16::try_from(number.checked_sub(1)?).ok();
        Some(Cell::new(from_zero(row)?, from_zero(col)?)).filter(|&cell| self.contains(cell))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The rows and the columns that are within `reach` of a cell.
    pub(crate) fn square(self, centre: Cell, reach: u16) -> [Range<u16>; 2] {
        [(centre.row, self.rows), (centre.col, self.cols)]
            .map(|(middle, side)| middle.saturating_sub(reach)..side.min(middle + reach + 1))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const STEPS: [(i16, i16); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        STEPS
            .iter()
            .map(move |&(down, right)| {
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }

    /// The cell's place in reading order.
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }
}

/// Why a size or a number of mines makes no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// Too few or too many rows.
    #[error("rows must be from 1 to {}", Grid::MAX_SIDE)]
    Rows,
    /// Too few or too many columns.
    #[error("columns must be from 1 to {}", Grid::MAX_SIDE)]
    Cols,
    /// One cell cannot be both the mine and the safe cell.
    #[error("a board needs at least two cells")]
    SingleCell,
    /// Too few or too many mines.
    #[error("mines must be from 1 to {most}")]
    Mines {
        /// The most mines that this size takes.
        most: u32,
    },
}
