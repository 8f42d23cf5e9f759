use std::ops::Range;

use egui::{Pos2, Rect, Vec2, vec2};

use crate::board::{Cell, Grid};

/// Between the card's edge and the cells.
pub const CARD_PADDING: f32 = 6.0;
/// In points. A board that would need smaller cells scrolls.
const SMALLEST_CELL: f32 = 16.0;
const LARGEST_CELL: f32 = 160.0;

/// Where the cells are on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub grid: Grid,
    /// The first cell's corner, which may be scrolled out of sight.
    pub origin: Pos2,
    /// A whole number of pixels, in points.
    pub cell: f32,
    /// The part of the screen where cells show.
    pub window: Rect,
}

/// The side of a cell in pixels, for a board that is to fill `room`.
pub fn fitting_cell_px(grid: Grid, room: Vec2, pixels_per_point: f32) -> u32 {
    let fitting = (room / extent(grid, 1.0)).min_elem().min(LARGEST_CELL);
    (fitting * pixels_per_point).floor().max((SMALLEST_CELL * pixels_per_point).ceil()) as u32
}

pub fn extent(grid: Grid, cell: f32) -> Vec2 {
    vec2(grid.cols().into(), grid.rows().into()) * cell
}

impl Geometry {
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let at = ((point - self.origin) / self.cell).floor();
        let cell = Cell::new(at.y as u16, at.x as u16);
        (self.window.contains(point) && at.min_elem() >= 0.0 && self.grid.contains(cell))
            .then_some(cell)
    }

    #[inline]
    pub fn corner(&self, cell: Cell) -> Pos2 {
        self.origin + vec2(cell.col.into(), cell.row.into()) * self.cell
    }

    #[inline]
    pub fn rect(&self, cell: Cell) -> Rect {
        Rect::from_min_size(self.corner(cell), Vec2::splat(self.cell))
    }

    pub fn block_rect(&self, block: &Block) -> Rect {
        let corner = |row, col| self.corner(Cell::new(row, col));
        Rect::from_min_max(
            corner(block.rows.start, block.cols.start),
            corner(block.rows.end, block.cols.end),
        )
    }

    /// The cells that show, even in part.
    pub fn visible(&self) -> Block {
        let first = ((self.window.min - self.origin) / self.cell).floor();
        let end = ((self.window.max - self.origin) / self.cell).ceil();
        Block {
            rows: first.y as u16..(end.y as u16).min(self.grid.rows()),
            cols: first.x as u16..(end.x as u16).min(self.grid.cols()),
        }
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, Default)]
pub struct Block {
    rows: Range<u16>,
    cols: Range<u16>,
}

impl Block {
    pub fn around(centre: Cell, reach: u16, grid: Grid) -> Self {
        let span = |at: u16, length: u16| at.saturating_sub(reach)..(at + reach + 1).min(length);
        Self { rows: span(centre.row, grid.rows()), cols: span(centre.col, grid.cols()) }
    }

    pub fn len(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn centre(&self) -> Cell {
        Cell::new(self.rows.start.midpoint(self.rows.end), self.cols.start.midpoint(self.cols.end))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }
}
