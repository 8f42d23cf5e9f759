//! What the history holds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, Name, Table};
use crate::formats::stored::StoredClicks;
use crate::replay;
use crate::replay::Clicks;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub game: GameId,
    #[serde(rename = "board")]
    pub table: Table,
    pub won: bool,
    pub ranked: bool,
    pub time_ms: u64,
    /// Whether the clock ever stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    pub date: Timestamp,
    pub player: Name,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    #[serde(with = "StoredClicks")]
    pub clicks: Clicks,
    /// `None` for a win, and for a loss that could not be judged.
    pub loss: Option<Loss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Forced,
    Mistake,
}

impl Played {
    pub fn speed(&self) -> Option<f64> {
        replay::speed(self.bbbv_solved, self.time_ms)
    }
}

/// A ranked game that was replaced, or took help, before it had a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forfeit {
    pub game: GameId,
    #[serde(rename = "board")]
    pub table: Table,
    pub date: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Played(Played),
    Forfeit(Forfeit),
}

/// Oldest first, by date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub lines: Vec<Line>,
}

impl Line {
    pub fn date(&self) -> Timestamp {
        let (Self::Played(Played { date, .. }) | Self::Forfeit(Forfeit { date, .. })) = self;
        *date
    }
}

impl History {
    /// The finished ones.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Played(played) = line { Some(played) } else { None })
    }

    pub fn forfeits(&self) -> impl Iterator<Item = &Forfeit> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Forfeit(forfeit) = line { Some(forfeit) } else { None })
    }
}
