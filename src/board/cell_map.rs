use std::ops::{Index, IndexMut};

use super::{Cell, Grid};

/// One value for each cell of a grid. Indexing with a cell that is off the grid panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellMap<T> {
    grid: Grid,
    values: Vec<T>,
}

impl<T> CellMap<T> {
    /// The same value in every cell.
    pub fn filled(grid: Grid, value: T) -> Self
    where
        T: Clone,
    {
        Self { grid, values: vec![value; grid.area()] }
    }

    /// Asks for each cell's value, in reading order.
    pub fn from_fn(grid: Grid, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(grid.area());
        values.extend(grid.cells().map(value));
        Self { grid, values }
    }

    /// The grid that this covers.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.grid.cells().zip(&self.values)
    }

    /// The values, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(usize::from(self.grid.cols()))
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        assert!(cell.col < self.grid.cols(), "the cell is off the grid");
        &self.values[self.grid.index(cell)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(cell.col < self.grid.cols(), "the cell is off the grid");
        &mut self.values[self.grid.index(cell)]
    }
}
