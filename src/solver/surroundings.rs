//! Extracts the area around one cell of a large position, so that checking that cell takes the same
//! time on any size of board.

use std::ops::Range;

use crate::board::{Cell, CellMap, Grid, Position, Tile};

const FIRST_REACH: u16 = 6;
/// The factor by which the radius grows at each attempt. An extract must also be at least this many
/// times smaller than the board.
const GROWTH: u16 = 4;

/// An extract of a position. A cell that is certain in the extract is certain on the whole board,
/// but the other odds are meaningless.
pub(crate) struct Surroundings {
    /// The cells within the radius, surrounded by a margin of covered cells that is wide enough to
    /// make the mine total uninformative.
    pub position: Position,
    whole: [Range<u16>; 2],
    within_reach: [Range<u16>; 2],
}

impl Surroundings {
    /// Returns larger and larger extracts around `centre`, for as long as they are much smaller
    /// than the board.
    pub fn widening(position: &Position, centre: Cell) -> impl Iterator<Item = Self> {
        let grid = position.grid();
        let square = move |reach| grid.square(centre, reach);
        let area = |[rows, cols]: &[Range<u16>; 2]| rows.len() * cols.len();
        std::iter::successors(Some(FIRST_REACH), |reach| Some(reach * GROWTH))
            .map(move |reach| (square(reach), square(reach + 1), square(3 * reach)))
            .take_while(move |(.., whole)| area(whole) * usize::from(GROWTH) <= grid.area())
            .filter_map(move |(within_reach, touched, whole)| {
                // Choose a total that leaves the margin neither empty nor full, however many mines
                // the numbers need.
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

    /// Converts a board cell to its location in [`Self::position`], or `None` if it is outside the
    /// radius.
    pub fn here(&self, cell: Cell) -> Option<Cell> {
        let [rows, cols] = &self.within_reach;
        (rows.contains(&cell.row) && cols.contains(&cell.col))
            .then(|| Cell::new(cell.row - self.whole[0].start, cell.col - self.whole[1].start))
    }

    /// Converts a cell of the extract back to a board cell. Returns `None` in the margin, where a
    /// cell that looks covered may really be open.
    pub fn on_board(&self, cell: Cell) -> Option<Cell> {
        let cell = Cell::new(cell.row + self.whole[0].start, cell.col + self.whole[1].start);
        self.here(cell).map(|_| cell)
    }
}
