//! The deduction that each move of a game needed.

use std::ops::ControlFlow;

use super::{Depth, Verdict, judge_to, needed};
use crate::game::Game;
use crate::solver::Solver;
use crate::solver::proof::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Deduction(Technique),
    /// No deduction led to the move.
    Guess,
    /// The position was too hard to judge.
    Unknown,
}

/// For each of the game's opening moves, in order.
pub fn needs(game: &Game, mut each: impl FnMut(Need) -> ControlFlow<()>) {
    let mut solver = Solver::new();
    judge_to(Depth::Verdict, game, |opening, judgement, position| {
        each(match judgement.verdict {
            Verdict::Safe => {
                let between = &game.events()[opening.since..opening.event];
                needed::by_move(&mut solver, position, opening.played, between)
                    .map_or(Need::Unknown, Need::Deduction)
            }
            Verdict::Unknown => Need::Unknown,
            _ => Need::Guess,
        })
    });
}
