use crate::board::{CellMap, Grid};

/// Where the mines lie, in a bit for each cell, since a record can hold thousands of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    grid: Grid,
    bits: Vec<u8>,
}

impl Mines {
    /// A mine wherever `mines` is true.
    pub fn new(mines: &CellMap<bool>) -> Self {
        let mut bits = vec![0; mines.grid().area().div_ceil(8)];
        for (index, &mine) in mines.rows().flatten().enumerate() {
            bits[index / 8] |= u8::from(mine) << (7 - index % 8);
        }
        Self { grid: mines.grid(), bits }
    }

    /// `None` unless there are just enough bytes for the grid.
    pub(crate) fn from_bits(grid: Grid, bits: Vec<u8>) -> Option<Self> {
        (bits.len() == grid.area().div_ceil(8)).then_some(Self { grid, bits })
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// In reading order, high bit first. They are stored so.
    pub(crate) fn bits(&self) -> &[u8] {
        &self.bits
    }

    pub(super) fn to_map(&self) -> CellMap<bool> {
        let is_mine = |index: usize| self.bits[index / 8] & (0x80 >> (index % 8)) != 0;
        CellMap::from_fn(self.grid, |cell| is_mine(self.grid.index(cell)))
    }
}
