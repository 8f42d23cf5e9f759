//! Measures the time and memory needed to open and undo a large area, as the board grows tenfold.

#![allow(clippy::print_stdout, reason = "a benchmark's product is its report")]

use std::sync::Arc;
use std::time::Instant;

use minesweeper::board::{Cell, CellMap, Grid};
use minesweeper::game::{Action, Event, Game, Layout, Move, Setup};

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SIDES: [u16; 4] = [32, 100, 316, 1000];
const ROUNDS: usize = 41;

/// Returns a game in which clicking the centre opens everything except a corner walled off by
/// mines.
fn game(side: u16) -> Game {
    let grid = Grid::new(side.into(), side.into()).expect("within the limits");
    let mines = CellMap::from_fn(grid, |cell| cell.row.max(cell.col) == 2);
    let layout = Arc::new(Layout::new(&mines, None).expect("five mines"));
    let actions = [Action::Lay(Arc::clone(&layout)), Action::Move(Move::Open(Cell::new(1, 1)))];
    Game::replay(Setup::new(layout.spec()), actions.map(|action| Event { time_ms: 0, action }))
        .expect("a first click")
}

/// Returns the seconds to open, the seconds to undo and the peak bytes used, including the board.
fn measure(side: u16) -> [f64; 3] {
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    let mut game = game(side);
    let [open, undo] =
        [Action::Move(Move::Open(game.grid().centre())), Action::Undo].map(|action| {
            let began = Instant::now();
            game.apply(Event { time_ms: 0, action }).expect("a playable move");
            began.elapsed().as_secs_f64()
        });
    [open, undo, (MEMORY.peak_usage() - before) as f64]
}

fn main() {
    let rounds: Vec<[[f64; 3]; 4]> = (0..ROUNDS).map(|_| SIDES.map(measure)).collect();
    let median = |size: usize, figure: usize| {
        let mut values: Vec<f64> = rounds.iter().map(|round| round[size][figure]).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    println!("    cells   open ms   undo ms  bytes a cell  time for 10x the cells (at most 12x)");
    for (size, side) in SIDES.into_iter().enumerate() {
        let cells = f64::from(side).powi(2);
        print!(
            "{cells:9} {:9.3} {:9.3} {:13.1}",
            median(size, 0) * 1e3,
            median(size, 1) * 1e3,
            median(size, 2) / cells
        );
        if let Some(smaller) = size.checked_sub(1) {
            let growth = cells / f64::from(SIDES[smaller]).powi(2);
            let [open, undo] =
                [0, 1].map(|figure| median(size, figure) / median(smaller, figure) * 10.0 / growth);
            print!("  open {open:.1}x, undo {undo:.1}x");
        }
        println!();
    }
}
