use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{FileKind, GameId, Name, Table};
use crate::formats::stored::InvalidError;

/// The best times for each board and mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    tables: BTreeMap<Table, Vec<Score>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    #[serde(rename = "board")]
    pub table: Table,
    pub name: Name,
    pub time_ms: u64,
    /// Whether the clock ever stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    pub date: Timestamp,
    pub game: GameId,
}

impl Leaderboard {
    const PLACES: usize = 10;

    /// The tables that hold a score: the three levels, then custom boards.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables: Vec<Table> = self.tables.keys().copied().collect();
        tables.sort_by_key(|table| table.spec.level().is_none());
        tables
    }

    /// Best first.
    pub fn scores(&self, table: Table) -> &[Score] {
        self.tables.get(&table).map_or(&[], Vec::as_slice)
    }

    /// The game's place in its table, from 1.
    pub fn place(&self, table: Table, game: GameId) -> Option<usize> {
        self.scores(table).iter().position(|score| score.game == game).map(|index| index + 1)
    }

    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.tables.values().flatten()
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Score> {
        self.tables.values_mut().flatten()
    }

    /// Of equal times, the one stored first stays ahead.
    pub fn insert(&mut self, score: Score) {
        if self.place(score.table, score.game).is_none() {
            let scores = self.tables.entry(score.table).or_default();
            scores.insert(scores.partition_point(|other| other.time_ms <= score.time_ms), score);
            scores.truncate(Self::PLACES);
        }
    }

    pub fn rename(&mut self, game: GameId, name: &Name) {
        for score in self.all_mut().filter(|score| score.game == game) {
            score.name = name.clone();
        }
    }

    pub fn remove(&mut self, table: Table, games: &[GameId]) {
        self.tables.entry(table).or_default().retain(|score| !games.contains(&score.game));
        self.tables.retain(|_, scores| !scores.is_empty());
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredLeaderboard {
    version: u64,
    scores: Vec<Score>,
}

impl Document for Leaderboard {
    const KIND: FileKind = FileKind::Leaderboard;
    const LIST: Option<&str> = Some("scores");
    type Stored = StoredLeaderboard;

    fn store(&self) -> StoredLeaderboard {
        StoredLeaderboard { version: Self::KIND.version(), scores: self.all().cloned().collect() }
    }

    fn restore(stored: StoredLeaderboard) -> Result<Self, InvalidError> {
        let mut leaderboard = Self::default();
        stored.scores.into_iter().for_each(|score| leaderboard.insert(score));
        Ok(leaderboard)
    }

    fn recover(&mut self, known: &Self) {
        known.all().for_each(|score| self.insert(score.clone()));
    }
}
