//! Positions in which the player missed a safe cell.

use std::ops::ControlFlow;

use super::Puzzle;
use crate::board::Position;
use crate::game::Game;
use crate::replay::{Depth, judge_to};
use crate::solver::Solver;

/// A safe cell on a larger board is a search, not a deduction.
pub const MOST_CELLS: usize = 2500;
/// A player who guesses again and again in one position would otherwise fill the practice with it.
const MOST_FROM_ONE_GAME: usize = 2;

/// The last positions in which the player guessed, or opened a mine, while a cell was safe.
pub fn missed_deductions(game: &Game) -> Vec<Position> {
    let mut missed = Vec::new();
    if game.grid().area() <= MOST_CELLS {
        judge_to(Depth::Verdict, game, |_, judgement, position| {
            missed.extend(judgement.missed_safe_cell().then(|| position.clone()));
            ControlFlow::Continue(())
        });
    }
    let (latest, mut solver) = (missed.into_iter().rev().take(MOST_FROM_ONE_GAME), Solver::new());
    latest.filter_map(|position| Some(Puzzle::new(position, &mut solver)?.position)).collect()
}
