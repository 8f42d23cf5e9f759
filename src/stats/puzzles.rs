//! The puzzles from the player's own games, their first attempts, and their rating.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::GameId;
use crate::board::Position;
use crate::formats::position;
use crate::formats::stored::InvalidError;
use crate::puzzles::{Attempt, Rating, Schedule, Scheduled};
use crate::solver::proof::Technique;

/// The chart and the skills only look at this many attempts. The rating counts them all.
const LATEST_ATTEMPTS: usize = 1000;

/// Replaying these in order gives the schedule and the rating, so two computers' events merge.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PuzzleEvent {
    /// A game was searched for missed deductions, and these were found.
    Searched(GameId, Vec<Mistake>),
    /// A run of puzzles began, which brings every mistake closer to being due.
    Run,
    Answered {
        #[serde(with = "StoredAttempt")]
        attempt: Attempt,
        /// The puzzle's rating, if the attempt is rated.
        rating: Option<i32>,
        /// The position, if it is one of the player's mistakes.
        own: Option<Mistake>,
    },
    // Earlier releases kept the state instead of the events, and these carry it over.
    CarriedPuzzle(CarriedPuzzle),
    CarriedAttempt(RatedAttempt),
    CarriedRating(CarriedRating),
}

/// A position in which the player missed a safe cell.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "(Vec<String>, u32)", try_from = "(Vec<String>, u32)")]
pub struct Mistake(pub Position);

impl From<Mistake> for (Vec<String>, u32) {
    fn from(Mistake(position): Mistake) -> Self {
        (position::lines(&position), position.mines)
    }
}

impl TryFrom<(Vec<String>, u32)> for Mistake {
    type Error = InvalidError;

    fn try_from((rows, mines): (Vec<String>, u32)) -> Result<Self, InvalidError> {
        position::read(&rows.join("\n"), mines).map(Self).map_err(|_| InvalidError)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CarriedPuzzle {
    rows: Vec<String>,
    mines: u32,
    wait: i64,
    solved_in_a_row: u32,
    /// Release 1 didn't store this, and any of its puzzles may have been tried.
    #[serde(default)]
    untried: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CarriedRating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatedAttempt {
    pub date: Timestamp,
    #[serde(with = "StoredTechnique")]
    technique: Technique,
    found: bool,
    took_ms: u64,
    /// The player's rating before it, and after.
    from: u16,
    to: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Attempt", deny_unknown_fields)]
struct StoredAttempt {
    date: Timestamp,
    #[serde(with = "StoredTechnique")]
    technique: Technique,
    found: bool,
    took_ms: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Technique")]
pub enum StoredTechnique {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    TwoNumbers,
    ThreeOrMore,
    Counting,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedPuzzles {
    pub schedule: Schedule,
    /// The games that have been searched for missed deductions.
    pub searched: HashSet<GameId>,
    rating: Rating,
    attempts: Vec<RatedAttempt>,
}

impl FromIterator<PuzzleEvent> for SavedPuzzles {
    fn from_iter<I: IntoIterator<Item = PuzzleEvent>>(events: I) -> Self {
        let mut saved = Self::default();
        events.into_iter().for_each(|event| saved.apply(event));
        saved
    }
}

impl SavedPuzzles {
    pub fn apply(&mut self, event: PuzzleEvent) {
        match event {
            PuzzleEvent::Searched(game, missed) => {
                if self.searched.insert(game) {
                    missed.iter().for_each(|Mistake(position)| self.schedule.add(position));
                }
            }
            PuzzleEvent::Run => self.schedule.count_run(),
            PuzzleEvent::Answered { attempt, rating, own } => {
                // Another copy of the game may have asked the same position first.
                let is_first = own.as_ref().is_none_or(|own| !self.schedule.was_tried(&own.0));
                own.iter().for_each(|own| self.schedule.answer(&own.0, attempt.found));
                rating.into_iter().filter(|_| is_first).for_each(|it| self.note(attempt, it));
            }
            PuzzleEvent::CarriedPuzzle(CarriedPuzzle {
                rows,
                mines,
                wait,
                solved_in_a_row,
                untried,
            }) => {
                if let Ok(Mistake(position)) = (rows, mines).try_into()
                    && self.schedule.0.iter().all(|known| known.position != position)
                {
                    self.schedule.0.push(Scheduled {
                        position,
                        wait,
                        solved_in_a_row,
                        tried: !untried,
                    });
                }
            }
            PuzzleEvent::CarriedAttempt(attempt) => self.attempts.push(attempt),
            PuzzleEvent::CarriedRating(CarriedRating { value, deviation, volatility }) => {
                self.rating = Rating::new(value, deviation, volatility).unwrap_or(self.rating);
            }
        }
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    fn latest(&self) -> &[RatedAttempt] {
        &self.attempts[self.attempts.len().saturating_sub(LATEST_ATTEMPTS)..]
    }

    /// The latest first attempts, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.latest().iter().map(|&RatedAttempt { date, technique, found, took_ms, .. }| Attempt {
            date,
            technique,
            found,
            took_ms,
        })
    }

    /// The rating before those attempts, and after each.
    pub fn ratings(&self) -> Vec<i32> {
        let first = self.latest().first().map(|first| first.from);
        first.into_iter().chain(self.latest().iter().map(|it| it.to)).map(i32::from).collect()
    }

    /// Of the rating. `None` if nothing has been attempted since.
    pub fn change_since(&self, date: Timestamp) -> Option<i32> {
        let first = self.latest().iter().find(|attempt| attempt.date >= date)?;
        Some(self.rating.points() - i32::from(first.from))
    }

    /// Keeps a first attempt at a puzzle of this rating, and rates the player by it.
    pub fn note(&mut self, Attempt { date, technique, found, took_ms }: Attempt, puzzle: i32) {
        let after = self.rating.after(puzzle, found);
        let [from, to] = [self.rating, after].map(|rating| rating.points() as u16);
        self.rating = after;
        self.attempts.push(RatedAttempt { date, technique, found, took_ms, from, to });
    }
}
