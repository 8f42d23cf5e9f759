//! One exercise of a lesson, from its question to its proof.

use crate::board::{Cell, Position, Tile};
use crate::game::{Futile, Move, chord_targets};
use crate::puzzles::{Exercise, Task};
use crate::solver::proof::{Hint, HintPage};
use crate::solver::{Analysis, Odds, Solver};

pub struct Trial {
    pub exercise: &'static Exercise,
    pub analysis: Analysis,
    /// With the player's flags.
    pub position: Position,
    pub state: TrialState,
}

pub enum TrialState {
    Asking {
        /// The first wrong answer. The second ends the exercise.
        miss: Option<Miss>,
        /// Why the last move was not taken for an answer.
        remark: Option<Remark>,
    },
    Answered {
        ending: Ending,
        proof: Hint,
        /// `None` until the player asks why.
        page: Option<HintPage>,
    },
}

#[derive(Clone, Copy)]
pub struct Miss {
    pub cell: Cell,
    pub odds: Odds,
}

pub enum Ending {
    Right(Vec<Cell>),
    Wrong(Miss),
    GaveUp,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    /// The task asks for another kind of move.
    OtherMove,
    GivenFlag,
    Futile(Futile),
}

/// What a move in an exercise came to, unless it was turned away.
#[derive(Clone, Copy)]
pub enum Tried {
    Marked(Tile),
    Answered { is_right: bool },
}

impl Trial {
    pub fn new(exercise: &'static Exercise) -> Self {
        let (position, analysis) = (exercise.position.clone(), analyse(exercise));
        Self {
            exercise,
            analysis,
            position,
            state: TrialState::Asking { miss: None, remark: None },
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, TrialState::Answered { ending: Ending::Right(_), .. })
    }

    pub(super) fn play(&mut self, played: Move) -> Option<Tried> {
        let TrialState::Asking { miss, .. } = self.state else { return None };
        let chosen = match self.chosen_by(played) {
            Ok(chosen) => chosen,
            Err(remark) => {
                self.state = TrialState::Asking { miss, remark };
                return remark.is_none().then(|| Tried::Marked(self.position.tiles[played.cell()]));
            }
        };
        let wrong = chosen.iter().find(|cell| !self.exercise.answers.contains(cell));
        let wrong = wrong.and_then(|&cell| Some(Miss { cell, odds: self.analysis.odds(cell)? }));
        match (wrong, miss) {
            (None, _) => self.end(Ending::Right(chosen)),
            // A double click is one answer.
            (Some(wrong), Some(first)) if wrong.cell != first.cell => {
                self.end(Ending::Wrong(wrong))
            }
            (miss, _) => self.state = TrialState::Asking { miss, remark: None },
        }
        Some(Tried::Answered { is_right: self.is_solved() })
    }

    pub(super) fn end(&mut self, ending: Ending) {
        let among = if let Ending::Right(cells) = &ending { cells } else { &self.exercise.answers };
        let proof = prove(self.exercise, &self.analysis, among);
        self.state = TrialState::Answered { ending, proof, page: None };
    }

    /// The cells that the move gives as the answer. A flag that is only a note is set here.
    fn chosen_by(&mut self, played: Move) -> Result<Vec<Cell>, Option<Remark>> {
        let (cell, task) = (played.cell(), self.exercise.task);
        let futile = |why| Err(Some(Remark::Futile(why)));
        match (played, self.position.tiles[cell]) {
            _ if self.exercise.position.tiles[cell] == Tile::Flag => Err(Some(Remark::GivenFlag)),
            (Move::Mark(_), Tile::Covered) if task == Task::FlagMine => Ok(vec![cell]),
            _ if task == Task::FlagMine => Err(Some(Remark::OtherMove)),
            (Move::Chord(_), _) => chord_targets(&self.position, cell).or_else(futile),
            (_, Tile::Open(_)) => futile(Futile::AlreadyOpen),
            (Move::Mark(_), tile) => {
                self.position.tiles[cell] =
                    if tile == Tile::Flag { Tile::Covered } else { Tile::Flag };
                Err(None)
            }
            (_, Tile::Flag) => futile(Futile::Protected),
            _ if task == Task::Chord => Err(Some(Remark::OtherMove)),
            _ => Ok(vec![cell]),
        }
    }
}

pub(super) fn analyse(exercise: &Exercise) -> Analysis {
    Solver::new().analyse(&exercise.position).expect("an exercise has a layout")
}

/// The simplest proof for one of these answers, or the advice for a guess.
pub(super) fn prove(exercise: &Exercise, analysis: &Analysis, among: &[Cell]) -> Hint {
    let (position, mut solver) = (&exercise.position, Solver::new());
    let focus = position.grid().centre();
    let hint = match exercise.task {
        Task::FlagMine => {
            let proofs =
                among.iter().filter_map(|&cell| solver.prove_mine(position, analysis, cell));
            proofs.min_by_key(|proof| proof.effort()).map(Hint::Mine)
        }
        Task::OpenSafe | Task::Chord => {
            solver.prove(position, analysis, among, focus).map(Hint::Safe)
        }
        Task::OpenFiftyFifty | Task::OpenSafest => solver.hint(position, analysis, focus),
    };
    hint.expect("an exercise has an answer")
}
