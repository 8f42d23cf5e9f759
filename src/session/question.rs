//! One puzzle as it is played: the player's flags, their answer, and the proofs that follow.

use std::time::Duration;

use super::job::{Job, Waker};
use crate::board::{Cell, Position, Tile};
use crate::puzzles::{Crop, Puzzle};
use crate::solver::proof::{Hint, HintPage};
use crate::solver::{Odds, Solver};

pub struct Question {
    pub puzzle: Puzzle,
    /// The puzzle's position with the player's flags.
    pub marked: Position,
    /// The position as the player's game had it, if it is from one.
    pub own: Option<Position>,
    /// Whether the answer changes the player's rating.
    pub is_rated: bool,
    pub answer: Option<Answer>,
    pub(super) asked_at: Duration,
}

pub struct Answer {
    /// `None` if the player gave up.
    pub cell: Option<Cell>,
    pub odds: Option<Odds>,
    pub took_ms: u64,
    /// Of the player's rating, if it was at stake.
    pub change: Option<i32>,
    /// In the order that they are told. The last is of a safe cell.
    proofs: Vec<Hint>,
    /// That of the player's own cell, until it is found.
    proving: Option<Job<Option<Hint>>>,
    /// Which proof shows, and which of its pages. `None` for the verdict.
    place: Option<(usize, HintPage)>,
}

impl Question {
    pub(super) fn waited_ms(&self, now: Duration) -> u64 {
        now.saturating_sub(self.asked_at).as_millis() as u64
    }

    /// Puts the player's flag on a cell, or takes it off. The puzzle's own flags stay.
    pub fn flag(&mut self, cell: Cell) {
        if self.answer.is_none() && self.puzzle.position.tiles[cell] == Tile::Covered {
            let tile = &mut self.marked.tiles[cell];
            *tile = if *tile == Tile::Flag { Tile::Covered } else { Tile::Flag };
        }
    }

    /// What shows. It widens for a proof of the player's cell that reads more than the puzzle's does.
    pub fn crop(&self) -> Crop {
        match self.answer.as_ref().and_then(Answer::explanation) {
            Some((Hint::Safe(proof) | Hint::Mine(proof), _)) => {
                self.puzzle.crop.union(&Crop::for_proof(proof, &self.puzzle.position))
            }
            _ => self.puzzle.crop.clone(),
        }
    }
}

impl Answer {
    pub(super) fn new(puzzle: &Puzzle, cell: Option<Cell>, took_ms: u64, waker: &Waker) -> Self {
        let odds = cell.and_then(|cell| puzzle.analysis.odds(cell));
        let is_certain = matches!(odds, Some(Odds::Safe | Odds::Mine));
        let proving = cell.filter(|&cell| is_certain && cell != puzzle.proof.cell).map(|cell| {
            let (position, analysis) = (puzzle.position.clone(), puzzle.analysis.clone());
            Job::spawn(waker, move |progress| {
                let mut solver = Solver::until(&progress.cancel);
                match odds {
                    Some(Odds::Mine) => {
                        solver.prove_mine(&position, &analysis, cell).map(Hint::Mine)
                    }
                    _ => solver.prove(&position, &analysis, &[cell], cell).map(Hint::Safe),
                }
            })
        });
        let proofs = vec![Hint::Safe(puzzle.proof.clone())];
        Self { cell, odds, took_ms, change: None, proofs, proving, place: None }
    }

    pub fn is_right(&self) -> bool {
        self.odds == Some(Odds::Safe)
    }

    /// The page of a proof that shows, once the player has asked why and it is found.
    pub fn explanation(&self) -> Option<(&Hint, HintPage)> {
        let (index, page) = self.place.filter(|_| self.proving.is_none())?;
        Some((&self.proofs[index], page))
    }

    pub(super) fn work(&mut self, timeout: Duration) {
        let Some(proof) = self.proving.as_ref().and_then(|job| job.finished(timeout)) else {
            return;
        };
        self.proving = None;
        match proof {
            Some(safe @ Hint::Safe(_)) => self.proofs = vec![safe],
            Some(mine) => self.proofs.insert(0, mine),
            None => {}
        }
    }

    /// Returns false if there is no further page.
    pub(super) fn turn(&mut self) -> bool {
        let next = match self.place {
            Some((index, page)) if self.proving.is_none() => {
                match page.after(&self.proofs[index]) {
                    Some(page) => (index, page),
                    None if index + 1 < self.proofs.len() => (index + 1, HintPage::Step(0)),
                    None => return false,
                }
            }
            _ => (0, HintPage::Step(0)),
        };
        self.place = Some(next);
        true
    }

    pub(super) fn turn_back(&mut self) {
        self.place = self.place.and_then(|(index, page)| Some((index, page.previous()?)));
    }
}
