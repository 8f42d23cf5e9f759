//! A game's figures at one moment, with all that depends on its mines set apart.

use super::{GameStats, Summary};
use crate::game::{Clicks, Game, Status, Travel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readings {
    pub stats: GameStats,
    /// The clock runs, so its thousandths would be out of date at once.
    pub is_running: bool,
    pub path: Travel,
    /// `None` during play, when any of it would tell of hidden mines.
    pub hindsight: Option<(Summary, Routes)>,
}

/// How few clicks a board takes. Each is `None` until it has been worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Routes {
    pub zini: Option<u32>,
    pub human_zini: Option<u32>,
    /// And whether that is exact, or only the shortest route that was found.
    pub fewest: Option<(u32, bool)>,
}

impl Readings {
    /// Only what the player could have counted.
    pub fn in_play(game: &Game, clicks: Clicks, time_ms: u64) -> Self {
        let is_running = game.status() == Status::Playing;
        let stats = GameStats { time_ms, clicks, ..GameStats::default() };
        Self { stats, is_running, path: game.path(), hindsight: None }
    }

    pub fn in_hindsight(summary: Summary, routes: Routes) -> Self {
        let Summary { stats, path, .. } = summary;
        Self { stats, is_running: false, path, hindsight: Some((summary, routes)) }
    }
}
