//! The part of a large position around one cell, so that a question about the cell costs the same on any board.

use std::ops::Range;

use crate::board::{Cell, CellMap, Grid, Position, Tile};

const FIRST_REACH: u16 = 6;
/// Each part reaches this many times as far as the last, and is at most this share of the board.
const GROWTH: u16 = 4;

/// What is certain here is certain on the whole board. Other odds mean nothing.
pub(crate) struct Surroundings {
    /// The cells within reach as they are, in a margin of covered ones that is too wide for the
    /// mine total to tell anything.
    pub position: Position,
    whole: [Range<u16>; 2],
    within_reach: [Range<u16>; 2],
}

impl Surroundings {
    /// Ever wider ones, for as long as they are much smaller than the board.
    pub fn widening(position: &Position, centre: Cell) -> impl Iterator<Item = Self> {
        let grid = position.grid();
        let square = move |reach| grid.square(centre, reach);
        let area = |[rows, cols]: &[Range<u16>; 2]| rows.len() * cols.len();
        std::iter::successors(Some(FIRST_REACH), |reach| Some(reach * GROWTH))
            .map(move |reach| (square(reach), square(reach + 1), square(3 * reach)))
            .take_while(move |(.., whole)| area(whole) * usize::from(GROWTH) <= grid.area())
            .filter_map(move |(within_reach, touched, whole)| {
                // However many mines the numbers need, the margin is neither empty nor full.
                let mines = area(&touched) + 1;
                (area(&whole) - area(&touched) > mines)
                    .then(|| Self::cut(position, whole, within_reach, mines as u32))?
            })
    }

    fn cut(
        position: &Position,
        whole: [Range<u16>; 2],
        within_reach: [Range<u16>; 2],
        mines: u32,
    ) -> Option<Self> {
        let grid = Grid::new(whole[0].len() as u64, whole[1].len() as u64).ok()?;
        let tiles = CellMap::filled(grid, Tile::Covered);
        let mut part = Self { position: Position { tiles, mines }, whole, within_reach };
        for cell in Cell::all_in(part.within_reach.clone()) {
            let here = part.here(cell)?;
            part.position.tiles[here] = position.tiles[cell];
        }
        Some(part)
    }

    /// Where a cell of the board is in [`Self::position`], if it is within reach.
    pub fn here(&self, cell: Cell) -> Option<Cell> {
        let [rows, cols] = &self.within_reach;
        (rows.contains(&cell.row) && cols.contains(&cell.col))
            .then(|| Cell::new(cell.row - self.whole[0].start, cell.col - self.whole[1].start))
    }

    /// The other way. In the margin, a cell that seems covered may be open.
    pub fn on_board(&self, cell: Cell) -> Option<Cell> {
        let cell = Cell::new(cell.row + self.whole[0].start, cell.col + self.whole[1].start);
        self.here(cell).map(|_| cell)
    }
}
