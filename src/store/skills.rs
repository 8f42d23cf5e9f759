//! What each of the latest games showed of the player's skills, so that none is judged twice.

use serde::{Deserialize, Serialize};

use super::document::Record;
use super::puzzles::StoredTechnique;
use super::{FileKind, GameId};
use crate::replay::{Skills, Tally};
use crate::solver::proof::Technique;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameSkills {
    pub game: GameId,
    tallies: Vec<StoredTally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTally {
    #[serde(with = "StoredTechnique")]
    technique: Technique,
    found: u32,
    missed: u32,
    took_ms: u64,
}

impl Record for GameSkills {
    const KIND: FileKind = FileKind::Skills;
}

impl GameSkills {
    pub fn new(game: GameId, skills: &Skills) -> Self {
        let stored = |(technique, Tally { found, missed, took_ms })| StoredTally {
            technique,
            found,
            missed,
            took_ms,
        };
        Self { game, tallies: skills.tallies().map(stored).collect() }
    }

    pub fn tallies(&self) -> impl Iterator<Item = (Technique, Tally)> {
        self.tallies.iter().map(|&StoredTally { technique, found, missed, took_ms }| {
            (technique, Tally { found, missed, took_ms })
        })
    }
}
