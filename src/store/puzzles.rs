//! The puzzles from the player's own games.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::{Document, StoredList};
use super::{FileKind, GameId};
use crate::formats::position;
use crate::formats::stored::InvalidError;
use crate::puzzles::{Attempt, Schedule, Scheduled};
use crate::solver::proof::Technique;

/// The file is written whole at each answer.
const MOST_ATTEMPTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedPuzzles {
    pub schedule: Schedule,
    /// The recent games that have been searched for missed deductions.
    pub searched: Vec<GameId>,
    attempts: Vec<Attempt>,
}

impl SavedPuzzles {
    /// The latest first attempts, oldest first.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.attempts.iter().copied()
    }

    pub fn note(&mut self, attempt: Attempt) {
        self.attempts.push(attempt);
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_ATTEMPTS));
    }
}

#[derive(Serialize, Deserialize)]
pub enum StoredLine {
    #[serde(rename = "Card")]
    Puzzle(StoredPuzzle),
    Searched(GameId),
    Attempt(#[serde(with = "StoredAttempt")] Attempt),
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
}

impl Document for SavedPuzzles {
    const KIND: FileKind = FileKind::Puzzles;
    const LIST: Option<&str> = Some("records");
    type Stored = StoredList<StoredLine>;

    fn store(&self) -> Self::Stored {
        let puzzles =
            self.schedule.0.iter().map(|&Scheduled { ref position, wait, solved_in_a_row }| {
                StoredLine::Puzzle(StoredPuzzle {
                    rows: position::lines(position),
                    mines: position.mines,
                    wait,
                    solved_in_a_row,
                })
            });
        let searched = self.searched.iter().copied().map(StoredLine::Searched);
        let records =
            puzzles.chain(searched).chain(self.attempts().map(StoredLine::Attempt)).collect();
        StoredList { version: Self::KIND.version(), records }
    }

    fn restore(stored: Self::Stored) -> Result<Self, InvalidError> {
        let mut saved = Self::default();
        for line in stored.records {
            match line {
                StoredLine::Searched(game) => saved.searched.push(game),
                StoredLine::Attempt(attempt) => saved.attempts.push(attempt),
                StoredLine::Puzzle(StoredPuzzle { rows, mines, wait, solved_in_a_row }) => {
                    let position =
                        position::read(&rows.join("\n"), mines).map_err(|_| InvalidError)?;
                    saved.schedule.0.push(Scheduled { position, wait, solved_in_a_row });
                }
            }
        }
        Ok(saved)
    }
}
