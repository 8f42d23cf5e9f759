//! Generates test positions for the solver. The benchmark uses them too.

use minesweeper::board::{BoardSpec, Cell, CellMap, Position, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{Action, Event, FirstClick, Game, Layout, Move, Setup, Status};
use minesweeper::solver::{Analysis, Solver};

pub fn spec(rows: u64, cols: u64, mines: u64) -> BoardSpec {
    BoardSpec::new(rows, cols, mines).expect("the size is within the limits")
}

/// Deals a classic board that starts in the centre.
pub fn dealt(spec: BoardSpec, seed: u64) -> Layout {
    deal::classic(spec, spec.grid().centre(), FirstClick::Area, &mut Dice::from_seed(seed))
}

/// Returns a position in which the safe cells selected by `chosen` are open.
pub fn showing(layout: &Layout, mut chosen: impl FnMut(Cell) -> bool) -> Position {
    let tile =
        |cell| layout.number(cell).filter(|_| chosen(cell)).map_or(Tile::Covered, Tile::Open);
    Position { tiles: CellMap::from_fn(layout.grid(), tile), mines: layout.spec().mines() }
}

/// Returns a position with a number on every second row and column, and mines spread uniformly over
/// the other cells.
pub fn lattice(spec: BoardSpec, seed: u64) -> Position {
    let is_number = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let mut free: Vec<Cell> = spec.grid().cells().filter(|&cell| !is_number(cell)).collect();
    let mut mines = CellMap::filled(spec.grid(), false);
    let mut rng = Lcg(seed);
    for _ in 0..spec.mines() {
        mines[free.swap_remove(rng.below(free.len()))] = true;
    }
    showing(&Layout::new(&mines, None).expect("some cells are mines and some safe"), is_number)
}

/// Returns a square position with a single frontier of 2s that winds across the whole board. `side`
/// must be a multiple of 4.
pub fn winding(side: u16) -> Position {
    let turn = |row: u16| if row % 8 == 3 { side - 1 } else { 1 };
    let tile = |Cell { row, col }| {
        let is_number = (row % 4 == 1 && col % 2 == 1) || (row % 4 == 3 && col == turn(row));
        if is_number { Tile::Open(2) } else { Tile::Covered }
    };
    let spec = spec(side.into(), side.into(), u64::from(side).pow(2) / 4);
    Position { tiles: CellMap::from_fn(spec.grid(), tile), mines: spec.mines() }
}

/// Plays by the real rules, opening the cells that `choose` picks for each position. Stops when
/// the game is over or nothing is picked, and returns whether it was won.
pub fn play(layout: &Layout, mut choose: impl FnMut(&Position, &Analysis) -> Vec<Cell>) -> bool {
    let mut game = Game::new(Setup::new(layout.spec()));
    let mut solver = Solver::new();
    let lay = Action::Lay(layout.clone().into());
    game.apply(Event { time_ms: 0, action: lay }).expect("a new game takes a layout");
    let mut cells = Vec::from_iter(layout.start());
    while !cells.is_empty() {
        for cell in cells {
            if !game.status().is_over() && !game.position().tiles[cell].is_open() {
                let action = Action::Move(Move::Open(cell));
                game.apply(Event { time_ms: 0, action }).expect("a covered cell opens");
            }
        }
        if game.status().is_over() {
            break;
        }
        let analysis = solver.analyse(game.position()).expect("the layout fits its own numbers");
        cells = choose(game.position(), &analysis);
    }
    game.status() == Status::Won
}

/// Plays a game and returns every position. Each turn opens all the safe cells, or the safest cell
/// if there are none.
pub fn played(spec: BoardSpec, seed: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    play(&dealt(spec, seed), |position, analysis| {
        positions.push(position.clone());
        match analysis.safe() {
            [] => Vec::from_iter(analysis.safest()),
            safe => safe.to_vec(),
        }
    });
    positions
}

/// A linear congruential generator for tests, since the library's `Dice` doesn't expose its
/// numbers.
pub struct Lcg(pub u64);

impl Lcg {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
