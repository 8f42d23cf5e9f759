use super::{Dice, classic};
use crate::board::Cell;
use crate::game::{Game, Move, Refusal, Setup};

/// Deals a [`classic`] board that keeps the promise of `setup.rules.first_click`, and opens `cell`.
///
/// ```
/// use minesweeper::board::{Cell, Level, Tile};
/// use minesweeper::{deal, game::Setup};
///
/// let game = deal::start(Setup::new(Level::Expert.spec()), Cell::new(3, 3), 7)?;
/// assert_eq!(game.position().tiles[Cell::new(3, 3)], Tile::Open(0));
/// # Ok::<(), minesweeper::game::Refusal>(())
/// ```
///
/// # Errors
/// If the cell is off the board.
pub fn start(setup: Setup, cell: Cell, seed: u64) -> Result<Game, Refusal> {
    if !setup.spec.grid().contains(cell) {
        return Err(Refusal::OffBoard);
    }
    let layout = classic(setup.spec, cell, setup.rules.first_click, &mut Dice::from_seed(seed));
    let mut game = Game::with_layout(layout, setup.rules);
    game.play(Move::Open(cell))?;
    Ok(game)
}
