use crate::board::{Cell, Grid};

const STEPS_IN_A_CELL: u16 = 32;

/// A place on the board, finer than a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub(crate) x: u16,
    pub(crate) y: u16,
}

impl Point {
    /// A record with this many events notes the pointer no more, and so keeps room for moves.
    pub(crate) const MOST_EVENTS: usize = 500_000;
    /// The pointer is noted no more often, and glides in between.
    pub(crate) const STEP_MS: u64 = 40;

    /// So many cells across and down from the top left corner, if that is on the board.
    pub(crate) fn at(across: f64, down: f64, grid: Grid) -> Option<Self> {
        let [x, y] = [across, down].map(|cells| (cells * f64::from(STEPS_IN_A_CELL)) as u16);
        Some(Self { x, y })
            .filter(|point| across >= 0.0 && down >= 0.0 && grid.contains(point.cell()))
    }

    pub(crate) fn centre_of(cell: Cell) -> Self {
        let [x, y] = [cell.col, cell.row].map(|at| at * STEPS_IN_A_CELL + STEPS_IN_A_CELL / 2);
        Self { x, y }
    }

    /// The cell that it lies in.
    pub fn cell(self) -> Cell {
        Cell::new(self.y / STEPS_IN_A_CELL, self.x / STEPS_IN_A_CELL)
    }

    /// How many cells across and down it is from the top left corner.
    pub fn in_cells(self) -> [f32; 2] {
        [self.x, self.y].map(|steps| f32::from(steps) / f32::from(STEPS_IN_A_CELL))
    }
}
