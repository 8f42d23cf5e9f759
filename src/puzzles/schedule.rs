//! The player's missed deductions, and when each is due again.

use crate::board::Position;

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
}

impl Schedule {
    pub fn add(&mut self, position: &Position) {
        // A game that went on from a review has the same misses as its original.
        if !self.0.iter().any(|known| known.position == *position) {
            self.0.push(Scheduled { position: position.clone(), wait: 0, solved_in_a_row: 0 });
            self.0.drain(..self.0.len().saturating_sub(MOST_PUZZLES));
        }
    }

    /// Counts a run, and gives the positions that are most due. Of equals, the latest come first.
    pub fn begin_run(&mut self, length: usize) -> Vec<Position> {
        let mut puzzles: Vec<&mut Scheduled> = self.0.iter_mut().rev().collect();
        puzzles.sort_by_key(|puzzle| puzzle.wait);
        let due = puzzles.partition_point(|puzzle| puzzle.wait <= 0);
        puzzles.iter_mut().for_each(|puzzle| puzzle.wait = puzzle.wait.saturating_sub(1));
        // Someone who asks for puzzles gets some, even if none is due.
        let length = if due > 0 { due.min(length) } else { length };
        puzzles.iter().take(length).map(|puzzle| puzzle.position.clone()).collect()
    }

    /// A miss goes before all else in the next run; each success doubles the wait.
    pub fn answer(&mut self, asked: &Position, solved: bool) {
        let soonest = self.0.iter().map(|puzzle| puzzle.wait).fold(0, i64::min);
        for puzzle in self.0.iter_mut().filter(|puzzle| puzzle.position == *asked) {
            let in_a_row =
                if solved { puzzle.solved_in_a_row.saturating_add(1).min(LEARNT) } else { 0 };
            puzzle.solved_in_a_row = in_a_row;
            puzzle.wait = if solved { 1 << in_a_row } else { soonest.saturating_sub(1) };
        }
        self.0.retain(|puzzle| puzzle.solved_in_a_row < LEARNT);
    }
}
