//! Every game, with the player's edits applied.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, Played, Score, Table};

/// A ranked game that was replaced, or took help, before it had a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forfeit {
    pub game: GameId,
    #[serde(rename = "board")]
    pub table: Table,
    pub date: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Played(Played),
    Forfeit(Forfeit),
}

impl Line {
    pub fn date(&self) -> Timestamp {
        let (Self::Played(Played { date, .. }) | Self::Forfeit(Forfeit { date, .. })) = self;
        *date
    }

    pub fn into_played(self) -> Option<Played> {
        if let Self::Played(played) = self { Some(played) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first, by date.
    pub lines: Vec<Line>,
    /// The records whose games are missing.
    pub records: Vec<Score>,
    /// The tables with a clear that can be undone.
    pub cleared: BTreeSet<Table>,
}

impl History {
    /// The finished games.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Played(played) = line { Some(played) } else { None })
    }

    pub(crate) fn games_mut(&mut self) -> impl Iterator<Item = &mut Played> {
        self.lines
            .iter_mut()
            .filter_map(|line| if let Line::Played(played) = line { Some(played) } else { None })
    }

    pub fn forfeits(&self) -> impl Iterator<Item = &Forfeit> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Forfeit(forfeit) = line { Some(forfeit) } else { None })
    }

    /// Every win that can be a record.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.records.iter().cloned().chain(self.games().filter_map(Score::of))
    }
}
