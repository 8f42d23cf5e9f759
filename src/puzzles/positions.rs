//! Positions to practise on. Each has a safe cell to find, and only flags that are right.

use std::ops::ControlFlow;

use crate::board::{BoardSpec, Position, Tile};
use crate::deal::{self, Dice};
use crate::game::{FirstClick, Game, Move, Rules, Status};
use crate::replay::{Depth, judge_to};
use crate::solver::proof::{Hint, Reason, Technique};
use crate::solver::{Odds, Solver};

/// A safe cell on a larger board is a search, not a deduction.
const LARGEST_PUZZLE: usize = 2500;
/// A player who guesses again and again in one position would otherwise fill the practice with it.
const MOST_FROM_ONE_GAME: usize = 2;

/// The last positions in which the player guessed, or opened a mine, while a cell was safe.
pub fn missed_deductions(game: &Game) -> Vec<Position> {
    let mut missed = Vec::new();
    if game.grid().area() <= LARGEST_PUZZLE {
        judge_to(Depth::Verdict, game, |_, judgement, position| {
            missed.extend(
                (judgement.verdict.is_mistake() && judgement.had_safe_cell)
                    .then(|| position.clone()),
            );
            ControlFlow::Continue(())
        });
    }
    missed.into_iter().rev().take(MOST_FROM_ONE_GAME).filter_map(without_doubtful_marks).collect()
}

pub fn without_doubtful_marks(mut position: Position) -> Option<Position> {
    let analysis = Solver::new().analyse(&position).ok()?;
    for cell in position.grid().cells() {
        if analysis.odds(cell).is_some_and(|odds| odds != Odds::Mine)
            || position.tiles[cell] == Tile::Question
        {
            position.tiles[cell] = Tile::Covered;
        }
    }
    Some(position)
}

/// A small position whose simplest proof is of this kind, and takes one step.
pub fn course_position(technique: Technique, dice: &mut Dice) -> Position {
    let spec = BoardSpec::new(7, 8, 11).expect("a small board");
    let mut solver = Solver::new();
    loop {
        let start = spec.grid().centre();
        let layout = deal::classic(spec, start, FirstClick::Area, dice);
        let mut game = Game::with_layout(layout, Rules::default());
        game.play(Move::Open(start)).ok();
        while game.status() == Status::Playing
            && let Ok(analysis) = solver.analyse(game.position())
            && let Some(Hint::Safe(proof)) = solver.hint(game.position(), &analysis, start)
        {
            let is_plain = !matches!(
                proof.last.reason,
                Reason::Cases { .. } | Reason::Counting { left: 0, .. }
            ) && proof.last.numbers.len() <= 4;
            if let Some(step) = proof.groundwork.first() {
                let unflagged: Vec<_> = step
                    .finds
                    .iter()
                    .filter(|&&mine| game.position().tiles[mine] == Tile::Covered)
                    .collect();
                for &mine in unflagged {
                    game.play(Move::Mark(mine)).ok();
                }
            } else if proof.technique() == technique
                && is_plain
                && (technique != Technique::OneNumber || analysis.safe().len() <= 4)
            {
                return game.position().clone();
            } else {
                game.play(Move::Open(proof.cell)).ok();
            }
        }
    }
}
