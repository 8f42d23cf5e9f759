//! A simulated player who, like a person, keeps working near the last cell opened.

use minesweeper::board::{BoardSpec, Cell, CellMap, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{Action, Event, FirstClick, Game, Move, Setup};
use minesweeper::solver::Solver;

/// Plays a game to a win, with every guess lucky. Every `rash_every`th move is a guess, whether or
/// not one is needed.
pub fn won(spec: BoardSpec, seed: u64, rash_every: usize) -> Game {
    let (grid, start) = (spec.grid(), spec.grid().centre());
    let layout = deal::classic(spec, start, FirstClick::Area, &mut Dice::from_seed(seed));
    let (mut game, mut solver) = (Game::new(Setup::new(spec)), Solver::new());
    let act = |game: &mut Game, action| {
        let time_ms = game.events().len().saturating_sub(1) as u64 * 10;
        game.apply(Event { time_ms, action }).expect("a move")
    };
    act(&mut game, Action::Lay(layout.clone().into()));
    let mut lucky = grid.cells().filter(|&cell| !layout.is_mine(cell));
    let (mut safe, mut found) = (vec![start], CellMap::filled(grid, false));
    while !game.status().is_over() {
        let is_covered = |cell: &Cell| !game.position().tiles[*cell].is_open();
        if safe.is_empty() {
            let analysis = solver.analyse(game.position()).expect("a real position");
            analysis.mines().iter().for_each(|&mine| found[mine] = true);
            safe.extend(analysis.safe());
        }
        let is_rash = game.events().len() % rash_every == 0;
        let next = if is_rash { None } else { safe.pop() }.or_else(|| lucky.find(is_covered));
        let Some(cell) = next.filter(is_covered) else { continue };
        act(&mut game, Action::Move(Move::Open(cell)));

        let tiles = &game.position().tiles;
        let mut changed: Vec<Cell> = grid.neighbours(cell).chain([cell]).collect();
        while let Some(number) = changed.pop() {
            let Tile::Open(mines) = tiles[number] else { continue };
            let covered = grid.neighbours(number).filter(|&near| !tiles[near].is_open());
            let (known, unknown): (Vec<_>, Vec<_>) = covered.partition(|&near| found[near]);
            if known.len() == usize::from(mines) {
                safe.extend(unknown);
            } else if known.len() + unknown.len() == usize::from(mines) {
                unknown.iter().for_each(|&mine| found[mine] = true);
                changed.extend(unknown.iter().flat_map(|&mine| grid.neighbours(mine)));
            }
        }
    }
    game
}
