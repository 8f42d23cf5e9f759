//! A brute-force reference for the solver, which tries every layout of a small position.

use minesweeper::board::{Cell, CellMap, Grid, Position, Tile};

use crate::positions::{Lcg, dealt, showing, spec};

/// Parses a position from space-separated rows of `*` (covered), `F`, `?` and digits.
pub fn position(rows: &str, mines: u32) -> Position {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows.len() as u64, rows[0].len() as u64).unwrap();
    let tile = |cell: Cell| match rows[usize::from(cell.row)][usize::from(cell.col)] {
        b'*' => Tile::Covered,
        b'F' => Tile::Flag,
        b'?' => Tile::Question,
        digit => Tile::Open(digit - b'0'),
    };
    Position { tiles: CellMap::from_fn(grid, tile), mines }
}

pub fn covered(position: &Position) -> Vec<Cell> {
    position.grid().cells().filter(|&cell| !position.tiles[cell].is_open()).collect()
}

pub fn numbers(position: &Position) -> Vec<Cell> {
    position.grid().cells().filter(|&cell| position.tiles[cell].is_open()).collect()
}

/// Lists the layouts that fit `numbers`, ignoring the mine total. Each has one bit per covered
/// cell.
pub fn layouts(position: &Position, numbers: &[Cell]) -> Vec<u32> {
    let covered = covered(position);
    let rule = |&number: &Cell| {
        let around = position.grid().neighbours(number);
        let mask: u32 =
            around.filter_map(|near| covered.binary_search(&near).ok()).map(|bit| 1 << bit).sum();
        (mask, position.tiles[number])
    };
    let rules: Vec<(u32, Tile)> = numbers.iter().map(rule).collect();
    let fits = |layout: &u32| {
        rules.iter().all(|&(mask, tile)| tile == Tile::Open((layout & mask).count_ones() as u8))
    };
    (0..1 << covered.len()).filter(fits).collect()
}

/// Generates a position with scattered open cells and at most 15 covered ones.
pub fn small(rng: &mut Lcg) -> Position {
    loop {
        let (rows, cols) = (1 + rng.below(5), 2 + rng.below(7));
        let mines = 1 + rng.below(rows * cols / 2);
        let layout = dealt(spec(rows as u64, cols as u64, mines as u64), rng.0);
        let share = 2 + rng.below(7);
        let position = showing(&layout, |_| rng.below(10) < share);
        if covered(&position).len() <= 15 {
            return position;
        }
    }
}
