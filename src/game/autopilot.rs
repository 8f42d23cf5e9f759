//! The autopilot, which makes every move that follows from a single number. It doesn't rely on the
//! player's flags, which may be wrong.
//!
//! The method is constraint propagation on bitboards. A number decides its remaining neighbours
//! exactly when they are all safe or all mines. Checking that against the hidden layout gives the
//! same moves as counting would, but works on a whole row of bits at a time, so a run over a
//! million cells fits in one frame. The board is divided into square blocks. Each block is played
//! as far as possible, and is queued again whenever a cell in or next to it changes.

use std::array;
use std::collections::VecDeque;

use super::Layout;
use super::field::{Change, Field};
use crate::board::{Cell, CellMap, Grid, Tile};
use crate::solver::bits;

/// The side length of a block. A row of 30 cells plus a border cell at each end fills a `u32`.
const BLOCK: u16 = 30;
const SIDE: usize = BLOCK as usize + 2;

/// A bit for each cell of a block and its border.
type Bits = [u32; SIDE];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Autopilot {
    /// How many entries of `Field::opened` earlier runs have examined. Each run only has to look
    /// around the cells opened since then.
    pub seen: usize,
    /// The mines found so far, or `None` before the first run.
    pub found: Option<CellMap<bool>>,
    /// The undo log: each cell that the autopilot flagged or unmarked, with its previous tile.
    marked: Vec<(Cell, Tile)>,
    runs: Vec<RunSnapshot>,
}

/// A snapshot of the counters just before a run, which is used to undo that run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RunSnapshot {
    steps: usize,
    seen: usize,
    opened: usize,
    marked: usize,
}

impl Autopilot {
    /// For each run that hasn't been undone, returns how many moves came before it.
    pub fn runs(&self) -> impl Iterator<Item = usize> {
        self.runs.iter().map(|run| run.steps)
    }

    /// Opens and flags cells until no single number decides anything more.
    pub fn run(&mut self, field: &mut Field, layout: &Layout, steps: usize) {
        let (grid, opened) = (layout.grid(), field.opened.len());
        self.runs.push(RunSnapshot { steps, seen: self.seen, opened, marked: self.marked.len() });
        let found = self.found.get_or_insert_with(|| CellMap::filled(grid, false));
        let mut queue = BlockQueue::new(grid);
        field.opened[self.seen..].iter().for_each(|&cell| queue.add_around(cell));
        let mut pass = Pass { field, layout, found, marked: &mut self.marked };
        while let Some(block) = queue.blocks.pop_front() {
            pass.settle(block, &mut queue);
            queue.is_waiting[block] = false;
        }
        self.seen = field.opened.len();
    }

    /// Undoes every run that was made when the game had at least `steps` moves.
    pub fn revert(&mut self, field: &mut Field, layout: Option<&Layout>, steps: usize) {
        let Some(found) = &mut self.found else { return };
        while let Some(run) = self.runs.pop_if(|run| run.steps >= steps) {
            field.revert(Change::Opened { open_before: run.opened }, layout);
            for (cell, before) in self.marked.drain(run.marked..).rev() {
                found[cell] = false;
                field.set_mark(cell, before, layout);
            }
            self.seen = run.seen;
        }
    }
}

/// The blocks that still need examining. A block's coordinates are stored as a `Cell`.
struct BlockQueue {
    blocks: VecDeque<Cell>,
    is_waiting: CellMap<bool>,
}

impl BlockQueue {
    fn new(grid: Grid) -> Self {
        let [rows, cols] = [grid.rows(), grid.cols()].map(|side| u64::from(side / BLOCK + 1));
        let blocks = Grid::new(rows, cols).expect("there are fewer blocks than cells");
        Self { blocks: VecDeque::new(), is_waiting: CellMap::filled(blocks, false) }
    }

    /// Queues every block that contains the cell or one of its neighbours.
    #[inline]
    fn add_around(&mut self, cell: Cell) {
        let ends = |at: u16| [at.saturating_sub(1) / BLOCK, (at + 1) / BLOCK];
        for row in ends(cell.row) {
            for block in ends(cell.col).map(|col| Cell::new(row, col)) {
                if !std::mem::replace(&mut self.is_waiting[block], true) {
                    self.blocks.push_back(block);
                }
            }
        }
    }
}

/// The working state of a run in progress.
struct Pass<'a> {
    field: &'a mut Field,
    layout: &'a Layout,
    found: &'a mut CellMap<bool>,
    marked: &'a mut Vec<(Cell, Tile)>,
}

impl Pass<'_> {
    /// Plays one block until its numbers decide nothing more.
    fn settle(&mut self, block: Cell, queue: &mut BlockQueue) {
        // In the first row and column of blocks, the border's coordinates wrap around and end up
        // off the board, so the loop below skips them.
        let cell_at = |row: usize, col: usize| {
            let along = |block: u16, step: usize| (block * BLOCK + step as u16).wrapping_sub(1);
            Cell::new(along(block.row, row), along(block.col, col))
        };
        let [mut open, mut safe, mut mines] = [[0; SIDE]; 3];
        for row in 0..SIDE {
            for col in 0..SIDE {
                let cell = cell_at(row, col);
                if self.layout.grid().contains(cell) {
                    let is_open = self.field.position.tiles[cell].is_open();
                    let is_mine = self.layout.is_mine(cell);
                    open[row] |= u32::from(is_open) << col;
                    safe[row] |= u32::from(!is_open & !is_mine) << col;
                    mines[row] |= u32::from(is_mine & !self.found[cell]) << col;
                }
            }
        }
        for (row, settled) in deduce(open, safe, mines).into_iter().enumerate() {
            for cell in bits(settled.into()).map(|col| cell_at(row, col)) {
                self.play(cell);
                queue.add_around(cell);
            }
        }
    }

    fn play(&mut self, cell: Cell) {
        if self.layout.is_mine(cell) {
            self.mark(cell, Tile::Flag);
            self.found[cell] = true;
        } else {
            if self.field.position.tiles[cell] != Tile::Covered {
                self.mark(cell, Tile::Covered);
            }
            // No flood fill is needed, because a zero decides its neighbours like any other number.
            self.field.uncover_alone(cell, self.layout);
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        self.marked.push((cell, self.field.position.tiles[cell]));
        self.field.set_mark(cell, mark, Some(self.layout));
    }
}

/// Returns the cells that a block's numbers decide. `safe` and `mines` hold the cells that are
/// still undecided.
fn deduce(open: Bits, safe: Bits, mines: Bits) -> Bits {
    // A number in the border has neighbours that we can't see, so its own block handles it.
    let inside = |row| if (1..SIDE - 1).contains(&row) { u32::MAX >> 2 << 1 } else { 0 };
    let mut settled = [0; SIDE];
    loop {
        let near = |cells: Bits| spread(array::from_fn(|row| cells[row] & !settled[row]));
        let (near_safe, near_mine) = (near(safe), near(mines));
        let reached = spread(array::from_fn(|row| {
            let numbers = (open[row] | safe[row] & settled[row]) & inside(row);
            numbers & !(near_safe[row] & near_mine[row])
        }));
        let next = array::from_fn(|row| reached[row] & (safe[row] | mines[row]));
        if next == settled {
            return settled;
        }
        settled = next;
    }
}

/// Expands a set of cells to include all their neighbours.
#[inline]
fn spread(cells: Bits) -> Bits {
    let mut wide = [0; SIDE + 2];
    wide[1..=SIDE].copy_from_slice(&cells.map(|row| row << 1 | row | row >> 1));
    array::from_fn(|row| wide[row] | wide[row + 1] | wide[row + 2])
}
