//! The history of all games, after applying the player's edits, such as renames and clears.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Category, GameId, GameResult, Score};

/// A ranked game that the player abandoned, or got help with, before it ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forfeit {
    pub game: GameId,
    #[serde(rename = "board")]
    pub table: Category,
    pub date: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Played(GameResult),
    Forfeit(Forfeit),
}

impl Line {
    pub fn date(&self) -> Timestamp {
        let (Self::Played(GameResult { date, .. }) | Self::Forfeit(Forfeit { date, .. })) = self;
        *date
    }

    pub fn into_played(self) -> Option<GameResult> {
        if let Self::Played(played) = self { Some(played) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The finished and forfeited games, sorted by date with the oldest first.
    pub lines: Vec<Line>,
    /// Leaderboard scores whose games are missing from `lines`.
    pub records: Vec<Score>,
    /// The tables that were cleared and can be restored.
    pub cleared: BTreeSet<Category>,
}

impl History {
    /// Returns the finished games, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Played(played) = line { Some(played) } else { None })
    }

    pub(crate) fn games_mut(&mut self) -> impl Iterator<Item = &mut GameResult> {
        self.lines
            .iter_mut()
            .filter_map(|line| if let Line::Played(played) = line { Some(played) } else { None })
    }

    pub fn forfeits(&self) -> impl Iterator<Item = &Forfeit> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Forfeit(forfeit) = line { Some(forfeit) } else { None })
    }

    /// Returns every win that is eligible for the leaderboard.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.records.iter().cloned().chain(self.games().filter_map(Score::of))
    }
}
