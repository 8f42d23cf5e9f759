//! One puzzle after another. Jobs prepare them, the next while the player thinks.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;

use super::own_puzzles::{OWN_RUN_LENGTH, search};
use super::question::{Answer, Question};
use super::{Job, Session};
use crate::board::{Cell, Position, Tile};
use crate::deal::Dice;
use crate::puzzles::{self, Attempt, Puzzle, Rating, Wanted};
use crate::replay::Tally;
use crate::solver::Solver;
use crate::stats::{Mistake, PuzzleEvent, SavedPuzzles};
use crate::store::StoreError;

/// So many rated puzzles are one run of the schedule.
const RUN_LENGTH: usize = 5;
/// The second and the fourth of them are the player's own, if any are due.
const OWN_IN_RUN: usize = 2;
const TIMED_RUN_LENGTH: usize = 10;

pub struct PuzzleRun {
    pub wanted: Wanted,
    pub stage: Stage,
    /// How many have been shown.
    pub asked: usize,
    /// Of this run's answers.
    pub tally: Tally,
    /// Of the latest answers to puzzles of its technique, before it began.
    pub earlier: Tally,
    /// The file as it was read, with this run's changes.
    saved: SavedPuzzles,
    /// From the player's games, and yet to be prepared.
    own: VecDeque<Position>,
    next: Option<Job<Option<Next>>>,
}

pub enum Stage {
    Loading(Job<Result<RunStart, StoreError>>),
    Failed(StoreError),
    /// For the next puzzle, after one that was found or not.
    Waiting {
        found: bool,
    },
    Asking(Box<Question>),
    Over,
}

pub struct RunStart {
    saved: SavedPuzzles,
    searched: Vec<PuzzleEvent>,
}

/// An answer can move a new player's rating by hundreds, so each outcome has its puzzle.
struct Next {
    after_miss: Puzzle,
    after_find: Option<Puzzle>,
    /// The position as the schedule has it, if it is from the player's games.
    own: Option<Position>,
    /// What is left of the player's own.
    rest: VecDeque<Position>,
}

impl PuzzleRun {
    pub fn new(session: &Session, wanted: Wanted) -> Self {
        let searches = wanted.technique().is_none();
        let loading = session.read(move |dir| {
            let saved = dir.read_puzzles()?;
            Ok(RunStart {
                searched: if searches { search(&dir, &saved)? } else { Vec::new() },
                saved,
            })
        });
        let (stage, saved, own) = (Stage::Loading(loading), Default::default(), VecDeque::new());
        let [tally, earlier] = [Tally::default(); 2];
        Self { wanted, stage, asked: 0, tally, earlier, saved, own, next: None }
    }

    pub fn question(&self) -> Option<&Question> {
        if let Stage::Asking(question) = &self.stage { Some(question) } else { None }
    }

    /// `None` until it is read.
    pub fn rating(&self) -> Option<Rating> {
        (!matches!(self.stage, Stage::Loading(_) | Stage::Failed(_))).then(|| self.saved.rating())
    }

    /// How many puzzles it has, if it ends.
    pub fn length(&self) -> Option<usize> {
        match self.wanted {
            Wanted::Timed(_) => Some(TIMED_RUN_LENGTH),
            _ => (!self.wanted.is_generated()).then(|| self.asked + self.own.len()),
        }
    }

    /// In a timed run, how long this puzzle has taken.
    pub fn clock_ms(&self, session: &Session) -> Option<u64> {
        let question = self.question().filter(|_| matches!(self.wanted, Wanted::Timed(_)))?;
        Some(
            question
                .answer
                .as_ref()
                .map_or_else(|| question.waited_ms(session.now()), |it| it.took_ms),
        )
    }

    /// Takes in what the jobs have finished, waiting for each as long as `timeout` allows.
    pub fn work(&mut self, session: &mut Session, timeout: Duration) {
        if let Stage::Loading(job) = &self.stage {
            match job.finished(timeout) {
                Some(Ok(loaded)) => self.begin(loaded, session),
                Some(Err(error)) => self.stage = Stage::Failed(error),
                None => {}
            }
        }
        match &mut self.stage {
            &mut Stage::Waiting { found } => {
                match self.next.as_ref().and_then(|job| job.finished(timeout)) {
                    Some(Some(next)) => self.ask(next, found, session),
                    Some(None) => self.stage = Stage::Over,
                    None => {}
                }
            }
            Stage::Asking(question) => question.answer.iter_mut().for_each(|it| it.work(timeout)),
            _ => {}
        }
    }

    pub fn flag(&mut self, cell: Cell) {
        if let Stage::Asking(question) = &mut self.stage {
            question.flag(cell);
        }
    }

    /// Takes the first answer only, and none on a cell that is open or flagged. `None` gives up.
    pub fn answer(&mut self, cell: Option<Cell>, session: &mut Session) {
        let Stage::Asking(question) = &mut self.stage else { return };
        let is_barred = |cell| question.marked.tiles[cell] != Tile::Covered;
        if question.answer.is_some() || cell.is_some_and(is_barred) {
            return;
        }
        let took_ms = question.waited_ms(session.now());
        let mut answer = Answer::new(&question.puzzle, cell, took_ms, session.waker());
        let (found, puzzle, before) = (answer.is_right(), &question.puzzle, self.saved.rating());
        let technique = puzzle.proof.technique();
        let attempt = Attempt { date: Timestamp::now(), technique, found, took_ms };
        let (rated, own) = (question.is_rated.then_some(puzzle.rating), question.own.clone());
        let event = PuzzleEvent::Answered { attempt, rating: rated, own: own.map(Mistake) };
        note(&mut self.saved, session, vec![event]);
        answer.change = rated.map(|_| self.saved.rating().points() - before.points());
        question.answer = Some(answer);
        self.tally += Tally::of_one(found, took_ms);
    }

    /// Gives up, turns to the proof's next page, or after the last goes on to the next puzzle.
    pub fn advance(&mut self, session: &mut Session) {
        let Stage::Asking(question) = &mut self.stage else { return };
        match question.answer.as_mut().map(Answer::turn) {
            None => self.answer(None, session),
            Some(true) => {}
            Some(false) => self.go_on(),
        }
    }

    pub fn turn_back(&mut self) {
        if let Stage::Asking(question) = &mut self.stage {
            question.answer.iter_mut().for_each(Answer::turn_back);
        }
    }

    /// To the next puzzle, once this one is answered.
    pub fn go_on(&mut self) {
        if let Some(answer) = self.question().and_then(|question| question.answer.as_ref()) {
            self.stage = Stage::Waiting { found: answer.is_right() };
        }
    }

    fn begin(&mut self, RunStart { saved, searched }: RunStart, session: &mut Session) {
        self.saved = saved;
        note(&mut self.saved, session, searched);
        match &self.wanted {
            Wanted::Own => {
                self.own = self.saved.schedule.next_run(OWN_RUN_LENGTH).into();
                note(&mut self.saved, session, vec![PuzzleEvent::Run]);
            }
            Wanted::Positions(positions) => self.own = positions.clone().into(),
            &Wanted::Timed(technique) => {
                let alike: Vec<_> =
                    self.saved.attempts().filter(|it| it.technique == technique).collect();
                for attempt in alike.iter().rev().take(TIMED_RUN_LENGTH) {
                    self.earlier += Tally::of_one(attempt.found, attempt.took_ms);
                }
            }
            Wanted::Rated | Wanted::Technique(_) => {}
        }
        self.prepare(session, self.saved.rating(), None);
        self.stage = Stage::Waiting { found: false };
    }

    fn ask(&mut self, next: Next, found: bool, session: &mut Session) {
        let Next { after_miss, after_find, own, rest } = next;
        let puzzle = after_find.filter(|_| found).unwrap_or(after_miss);
        self.own = rest;
        if self.wanted == Wanted::Rated && self.asked.is_multiple_of(RUN_LENGTH) {
            self.own = self.saved.schedule.due().take(OWN_IN_RUN).cloned().collect();
            note(&mut self.saved, session, vec![PuzzleEvent::Run]);
        }
        self.asked += 1;
        // A review has shown the answers of the positions that it hands over.
        let is_reviewed = matches!(self.wanted, Wanted::Positions(_));
        let own = if is_reviewed { Some(puzzle.position.clone()) } else { own };
        let is_rated =
            !is_reviewed && own.as_ref().is_none_or(|own| !self.saved.schedule.was_tried(own));
        let rating = self.saved.rating();
        match is_rated.then(|| [false, true].map(|found| rating.after(puzzle.rating, found))) {
            Some([lower, higher]) => self.prepare(session, lower, Some(higher)),
            None => self.prepare(session, rating, None),
        }
        let (marked, asked_at) = (puzzle.position.clone(), session.now());
        let question = Question { puzzle, marked, own, is_rated, answer: None, asked_at };
        self.stage = Stage::Asking(question.into());
    }

    fn prepare(&mut self, session: &Session, after_miss: Rating, after_find: Option<Rating>) {
        let generates = self.wanted.is_generated() && self.length() != Some(self.asked);
        let (technique, mut rest) = (self.wanted.technique(), self.own.clone());
        let takes_own = !generates || self.asked % RUN_LENGTH % 2 == 1;
        self.next = Some(Job::spawn(session.waker(), move |progress| {
            let mut solver = Solver::until(&progress.cancel);
            while takes_own && let Some(own) = rest.pop_front() {
                if let Some(puzzle) = Puzzle::new(own.clone(), &mut solver) {
                    return Some(Next {
                        after_miss: puzzle,
                        after_find: None,
                        own: Some(own),
                        rest,
                    });
                }
            }
            let mut dice = generates.then(|| Dice::from_seed(rand::random()))?;
            let mut near = |rating: Rating| {
                puzzles::generate(rating.points(), technique, &mut dice, &progress.cancel)
            };
            let (after_miss, after_find) = (near(after_miss)?, after_find.and_then(near));
            Some(Next { after_miss, after_find, own: None, rest })
        }));
    }
}

/// Applies the events to the run's copy, and stores them unless they changed nothing.
fn note(saved: &mut SavedPuzzles, session: &mut Session, events: Vec<PuzzleEvent>) {
    let before = saved.clone();
    events.iter().for_each(|event| saved.apply(event.clone()));
    if *saved != before {
        session.profile.note_puzzles(events);
    }
}
