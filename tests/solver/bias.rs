//! Statistics that distinguish biased boards from uniform ones. The benchmark uses them too.

use minesweeper::board::Cell;
use minesweeper::game::Layout;

pub fn mines(layout: &Layout) -> impl Iterator<Item = Cell> {
    layout.grid().cells().filter(|&cell| layout.is_mine(cell))
}

/// Counts the mines in the outermost rows and columns.
pub fn at_border(layout: &Layout) -> f64 {
    mines(layout).filter(|&mine| layout.grid().neighbours(mine).count() < 8).count() as f64
}

/// Returns the average number of mines adjacent to each mine.
pub fn clumping(layout: &Layout) -> f64 {
    let around = mines(layout).flat_map(|mine| layout.grid().neighbours(mine));
    around.filter(|&near| layout.is_mine(near)).count() as f64 / f64::from(layout.spec().mines())
}

pub fn mean(layouts: &[Layout], statistic: impl Fn(&Layout) -> f64) -> f64 {
    layouts.iter().map(statistic).sum::<f64>() / layouts.len() as f64
}
