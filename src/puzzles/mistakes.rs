//! Positions in which the player missed a safe cell, and when each is due again.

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

/// Solved this many times in a row, a position is learnt.
const LEARNT: u32 = 4;
const MOST_PUZZLES: usize = 200;

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule(pub Vec<Scheduled>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheduled {
    pub position: Position,
    /// Runs to sit out. Every run takes one off, so the most overdue is the lowest.
    pub wait: i64,
    pub solved_in_a_row: u32,
    /// Only the first attempt is rated.
    pub tried: bool,
}

impl Schedule {
    pub fn add(&mut self, position: &Position) {
        // A game that went on from a review has the same misses as its original.
        if !self.0.iter().any(|known| known.position == *position) {
            let position = position.clone();
            self.0.push(Scheduled { position, wait: 0, solved_in_a_row: 0, tried: false });
            self.0.drain(..self.0.len().saturating_sub(MOST_PUZZLES));
        }
    }

    /// The most overdue first.
    pub fn due(&self) -> impl Iterator<Item = &Position> {
        self.by_wait().take_while(|puzzle| puzzle.wait <= 0).map(|puzzle| &puzzle.position)
    }

    pub fn count_run(&mut self) {
        self.0.iter_mut().for_each(|puzzle| puzzle.wait = puzzle.wait.saturating_sub(1));
    }

    /// Those that are due. Someone who asks for their own puzzles gets some, even if none is.
    pub fn next_run(&self, length: usize) -> Vec<Position> {
        let due = self.due().count();
        let length = if due > 0 { due.min(length) } else { length };
        self.by_wait().take(length).map(|puzzle| puzzle.position.clone()).collect()
    }

    pub fn was_tried(&self, position: &Position) -> bool {
        self.0.iter().any(|puzzle| puzzle.tried && puzzle.position == *position)
    }

    /// Of equals, the latest come first.
    fn by_wait(&self) -> impl Iterator<Item = &Scheduled> {
        let mut puzzles: Vec<&Scheduled> = self.0.iter().rev().collect();
        puzzles.sort_by_key(|puzzle| puzzle.wait);
        puzzles.into_iter()
    }

    /// A miss goes before all else in the next run; each success doubles the wait.
    pub fn answer(&mut self, asked: &Position, solved: bool) {
        let soonest = self.0.iter().map(|puzzle| puzzle.wait).fold(0, i64::min);
        for puzzle in self.0.iter_mut().filter(|puzzle| puzzle.position == *asked) {
            let in_a_row =
                if solved { puzzle.solved_in_a_row.saturating_add(1).min(LEARNT) } else { 0 };
            (puzzle.solved_in_a_row, puzzle.tried) = (in_a_row, true);
            puzzle.wait = if solved { 1 << in_a_row } else { soonest.saturating_sub(1) };
        }
        self.0.retain(|puzzle| puzzle.solved_in_a_row < LEARNT);
    }
}
