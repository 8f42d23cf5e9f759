//! The puzzles from the player's own games, their first attempts, and their rating.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::{Document, StoredList};
use super::{FileKind, GameId};
use crate::formats::position;
use crate::formats::stored::InvalidError;
use crate::puzzles::{Attempt, Rating, Schedule, Scheduled};
use crate::solver::proof::Technique;

/// The file is written whole at each answer.
const MOST_ATTEMPTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedPuzzles {
    pub schedule: Schedule,
    /// The recent games that have been searched for missed deductions.
    pub searched: Vec<GameId>,
    rating: Rating,
    attempts: Vec<RatedAttempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatedAttempt {
    date: Timestamp,
    #[serde(with = "StoredTechnique")]
    technique: Technique,
    found: bool,
    took_ms: u64,
    /// The player's rating before it, and after.
    from: u16,
    to: u16,
}

impl SavedPuzzles {
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The latest first attempts, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.attempts.iter().map(|&RatedAttempt { date, technique, found, took_ms, .. }| Attempt {
            date,
            technique,
            found,
            took_ms,
        })
    }

    /// The rating before those attempts, and after each.
    pub fn ratings(&self) -> Vec<i32> {
        let first = self.attempts.first().map(|first| first.from);
        first.into_iter().chain(self.attempts.iter().map(|it| it.to)).map(i32::from).collect()
    }

    /// Of the rating. `None` if nothing has been attempted since.
    pub fn change_since(&self, date: Timestamp) -> Option<i32> {
        let first = self.attempts.iter().find(|attempt| attempt.date >= date)?;
        Some(self.rating.points() - i32::from(first.from))
    }

    /// Keeps a first attempt at a puzzle of this rating, and rates the player by it.
    pub fn note(&mut self, Attempt { date, technique, found, took_ms }: Attempt, puzzle: i32) {
        let after = self.rating.after(puzzle, found);
        let [from, to] = [self.rating, after].map(|rating| rating.points() as u16);
        self.rating = after;
        self.attempts.push(RatedAttempt { date, technique, found, took_ms, from, to });
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_ATTEMPTS));
    }
}

#[derive(Serialize, Deserialize)]
pub enum StoredLine {
    #[serde(rename = "Card")]
    Puzzle(StoredPuzzle),
    Searched(GameId),
    Rating {
        value: f64,
        deviation: f64,
        volatility: f64,
    },
    Attempt(RatedAttempt),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Technique")]
pub(super) enum StoredTechnique {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    TwoNumbers,
    ThreeOrMore,
    Counting,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPuzzle {
    rows: Vec<String>,
    mines: u32,
    wait: i64,
    solved_in_a_row: u32,
    /// Version 1 did not say, and any of its puzzles may have been tried.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    untried: bool,
}

impl Document for SavedPuzzles {
    const KIND: FileKind = FileKind::Puzzles;
    const LIST: Option<&str> = Some("records");
    type Stored = StoredList<StoredLine>;

    fn store(&self) -> Self::Stored {
        let puzzles = self.schedule.0.iter().map(
            |&Scheduled { ref position, wait, solved_in_a_row, tried }| {
                StoredLine::Puzzle(StoredPuzzle {
                    rows: position::lines(position),
                    mines: position.mines,
                    wait,
                    solved_in_a_row,
                    untried: !tried,
                })
            },
        );
        let searched = self.searched.iter().copied().map(StoredLine::Searched);
        let [value, deviation, volatility] = self.rating.parts();
        let rating = (self.rating != Rating::default()).then_some(StoredLine::Rating {
            value,
            deviation,
            volatility,
        });
        let attempts = self.attempts.iter().copied().map(StoredLine::Attempt);
        let records = puzzles.chain(searched).chain(rating).chain(attempts).collect();
        StoredList { version: Self::KIND.version(), records }
    }

    fn restore(stored: Self::Stored) -> Result<Self, InvalidError> {
        let mut saved = Self::default();
        for line in stored.records {
            match line {
                StoredLine::Searched(game) => saved.searched.push(game),
                StoredLine::Rating { value, deviation, volatility } => {
                    saved.rating = Rating::new(value, deviation, volatility).ok_or(InvalidError)?;
                }
                StoredLine::Attempt(attempt) => saved.attempts.push(attempt),
                StoredLine::Puzzle(StoredPuzzle {
                    rows,
                    mines,
                    wait,
                    solved_in_a_row,
                    untried,
                }) => {
                    let position =
                        position::read(&rows.join("\n"), mines).map_err(|_| InvalidError)?;
                    saved.schedule.0.push(Scheduled {
                        position,
                        wait,
                        solved_in_a_row,
                        tried: !untried,
                    });
                }
            }
        }
        Ok(saved)
    }
}
