//! A finished game, and its line in the history.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, Name, Table};
use crate::formats::record::{StoredBoard, StoredClicks};
use crate::formats::ron_lines;
use crate::replay;
use crate::replay::Clicks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub game: GameId,
    pub table: Table,
    pub won: bool,
    pub ranked: bool,
    pub time_ms: u64,
    pub date: Timestamp,
    pub player: Name,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: Clicks,
    /// `None` for a win, and for a loss that could not be judged.
    pub loss: Option<Loss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Forced,
    Mistake,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPlayed {
    game: GameId,
    board: StoredBoard,
    won: bool,
    ranked: bool,
    time_ms: u64,
    date: Timestamp,
    player: Name,
    bbbv: u32,
    bbbv_solved: u32,
    clicks: StoredClicks,
    loss: Option<Loss>,
}

impl Played {
    pub fn speed(&self) -> Option<f64> {
        replay::speed(self.bbbv_solved, self.time_ms)
    }

    pub(super) fn line(&self) -> String {
        ron_lines::line(&StoredPlayed {
            game: self.game,
            board: StoredBoard::new(self.table.spec, self.table.mode),
            won: self.won,
            ranked: self.ranked,
            time_ms: self.time_ms,
            date: self.date,
            player: self.player.clone(),
            bbbv: self.bbbv,
            bbbv_solved: self.bbbv_solved,
            clicks: self.clicks.into(),
            loss: self.loss,
        })
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        Self::restore(ron::from_str(line).ok()?)
    }

    /// The whole records in a bad line, such as two that have lost the line end between them.
    pub(super) fn salvage(line: &str) -> impl Iterator<Item = Self> {
        line.match_indices("(game:")
            .filter_map(|(at, _)| Self::restore(ron_lines::leading(&line[at..])?))
    }

    fn restore(stored: StoredPlayed) -> Option<Self> {
        let (spec, mode) = stored.board.restore().ok()?;
        Some(Self {
            game: stored.game,
            table: Table { spec, mode },
            won: stored.won,
            ranked: stored.ranked,
            time_ms: stored.time_ms,
            date: stored.date,
            player: stored.player,
            bbbv: stored.bbbv,
            bbbv_solved: stored.bbbv_solved,
            clicks: stored.clicks.into(),
            loss: stored.loss,
        })
    }
}
