//! A game's figures at one moment, with all that depends on its mines set apart.

use super::Summary;
use crate::game::{Clicks, Game, Status, Travel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readings {
    pub time_ms: u64,
    /// The clock runs, so its thousandths would be out of date at once.
    pub is_running: bool,
    pub clicks: Clicks,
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
    pub fn in_play(game: &Game, time_ms: u64) -> Self {
        let is_running = game.status() == Status::Playing;
        Self { time_ms, is_running, clicks: Clicks::of(game), path: game.path(), hindsight: None }
    }

    pub fn in_hindsight(summary: Summary, routes: Routes) -> Self {
        let Summary { time_ms, clicks, path, .. } = summary;
        Self { time_ms, is_running: false, clicks, path, hindsight: Some((summary, routes)) }
    }
}
