//! A finished game, and its line in the history.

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
