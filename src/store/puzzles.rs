//! The puzzles from the player's own games.

use serde::{Deserialize, Serialize};

use super::document::{Document, StoredList};
use super::{FileKind, GameId};
use crate::formats::position;
use crate::formats::stored::InvalidError;
use crate::puzzles::{Schedule, Scheduled};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedPuzzles {
    pub schedule: Schedule,
    /// The recent games that have been searched for missed deductions.
    pub searched: Vec<GameId>,
}

#[derive(Serialize, Deserialize)]
pub enum StoredLine {
    #[serde(rename = "Card")]
    Puzzle(StoredPuzzle),
    Searched(GameId),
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
        let records =
            puzzles.chain(self.searched.iter().copied().map(StoredLine::Searched)).collect();
        StoredList { version: Self::KIND.version(), records }
    }

    fn restore(stored: Self::Stored) -> Result<Self, InvalidError> {
        let mut saved = Self::default();
        for line in stored.records {
            match line {
                StoredLine::Searched(game) => saved.searched.push(game),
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
