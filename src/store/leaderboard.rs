use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::data_dir::VERSION;
use super::document::Document;
use super::{GameId, Name};
use crate::board::BoardSpec;
use crate::formats::record::StoredBoard;
use crate::formats::ron_lines;
use crate::game::{Mode, Setup};

/// The best times for each board and mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    tables: BTreeMap<Table, Vec<Score>>,
}

/// A board and a mode: what times are compared within.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    pub spec: BoardSpec,
    pub mode: Mode,
}

impl Table {
    pub fn of(setup: Setup) -> Self {
        Self { spec: setup.spec, mode: setup.mode }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub game: GameId,
    pub name: Name,
    pub time_ms: u64,
    pub date: Timestamp,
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

    /// The game's score, whose name may have been edited since the game was stored.
    pub fn score_of(&self, game: GameId) -> Option<&Score> {
        self.tables.values().flatten().find(|score| score.game == game)
    }

    /// Of equal times, the one stored first stays ahead.
    pub fn insert(&mut self, table: Table, score: Score) {
        if self.place(table, score.game).is_none() {
            let scores = self.tables.entry(table).or_default();
            scores.insert(scores.partition_point(|other| other.time_ms <= score.time_ms), score);
            scores.truncate(Self::PLACES);
        }
    }

    pub fn rename(&mut self, game: GameId, name: &Name) {
        for score in self.tables.values_mut().flatten().filter(|score| score.game == game) {
            score.name = name.clone();
        }
    }

    pub fn remove(&mut self, table: Table, games: &[GameId]) {
        self.tables.entry(table).or_default().retain(|score| !games.contains(&score.game));
        self.tables.retain(|_, scores| !scores.is_empty());
    }

    fn restore(&mut self, stored: StoredScore) -> Option<()> {
        let StoredScore { board, name, time_ms, date, game } = stored;
        let (spec, mode) = board.restore().ok()?;
        self.insert(Table { spec, mode }, Score { game, name, time_ms, date });
        Some(())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredLeaderboard {
    version: u32,
    scores: Vec<StoredScore>,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    board: StoredBoard,
    name: Name,
    time_ms: u64,
    date: Timestamp,
    game: GameId,
}

impl Document for Leaderboard {
    const FILE: &str = "leaderboard.ron";
    const RECORD_DEPTH: usize = 2;

    fn stored(&self) -> impl Serialize {
        let scores = self.tables.iter().flat_map(|(table, scores)| {
            scores.iter().map(|score| StoredScore {
                board: StoredBoard::new(table.spec, table.mode),
                name: score.name.clone(),
                time_ms: score.time_ms,
                date: score.date,
                game: score.game,
            })
        });
        StoredLeaderboard { version: VERSION, scores: scores.collect() }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut leaderboard = Self::default();
        for score in ron::from_str::<StoredLeaderboard>(text).ok()?.scores {
            leaderboard.restore(score)?;
        }
        Some(leaderboard)
    }

    fn salvage<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut leaderboard = Self::default();
        for score in lines.filter_map(ron_lines::items).flatten() {
            leaderboard.restore(score);
        }
        leaderboard
    }

    fn recover(&mut self, known: &Self) {
        for (&table, scores) in &known.tables {
            scores.iter().for_each(|score| self.insert(table, score.clone()));
        }
    }
}
