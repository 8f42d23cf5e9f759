//! Figures that tell a biased board from a uniform one. The benchmark shares them.

use minesweeper::board::Cell;
use minesweeper::game::Layout;

pub fn mines(layout: &Layout) -> impl Iterator<Item = Cell> {
    layout.grid().cells().filter(|&cell| layout.is_mine(cell))
}

/// The mines in the outermost rows and columns.
pub fn at_border(layout: &Layout) -> f64 {
    mines(layout).filter(|&mine| layout.grid().neighbours(mine).count() < 8).count() as f64
}

/// The mean number of mines that touch a mine.
pub fn clumping(layout: &Layout) -> f64 {
    let around = mines(layout).flat_map(|mine| layout.grid().neighbours(mine));
    around.filter(|&near| layout.is_mine(near)).count() as f64 / f64::from(layout.spec().mines())
}

pub fn mean(layouts: &[Layout], figure: impl Fn(&Layout) -> f64) -> f64 {
    layouts.iter().map(figure).sum::<f64>() / layouts.len() as f64
}
