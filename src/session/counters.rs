//! What the counters read, of a game or of a replay as far as it has played.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::Playback;
use super::job::{Progress, Query, Waker};
use super::routes::RouteSearch;
use crate::board::Cell;
use crate::game::Game;
use crate::replay::{Difficulty, Readings, Summary};
use crate::store::Figure;

/// The cells of a board whose 3BV is counted in well under a frame.
const QUICK_COUNT: usize = 10_000;

/// Follows a replay.
#[derive(Default)]
pub struct ReplayCounters {
    /// By how many cells are open, and the last of them.
    solved: Query<(usize, Option<Cell>), Difficulty>,
    routes: RouteSearch,
}

impl ReplayCounters {
    pub fn work(&mut self, playback: &Playback, wanted: &BTreeSet<Figure>, waker: &Waker) {
        let (Some(layout), shown) = (playback.replay.game.layout(), playback.shown()) else {
            return;
        };
        self.routes.work(0, layout, wanted, waker);
        if self.solved.get(open_cells(shown)).is_some() {
            return;
        }
        let prepare = || {
            let (layout, tiles) = (Arc::clone(layout), shown.position().tiles.clone());
            move |_: &Progress| Difficulty::of(&layout, |cell| tiles[cell].is_open())
        };
        if shown.grid().area() <= QUICK_COUNT {
            self.solved.set(open_cells(shown), prepare()(&Progress::default()));
        } else {
            self.solved.work_on(open_cells(shown), waker, Duration::ZERO, prepare);
        }
    }

    /// Whether a figure is still to come.
    pub fn is_working(&self) -> bool {
        self.routes.is_working() || self.solved.is_working()
    }

    pub fn readings(&self, playback: &Playback) -> Readings {
        let (shown, time_ms) = (playback.shown(), playback.time_ms());
        if playback.is_at_end() {
            return Readings::in_hindsight(playback.summary, self.routes.get(0));
        }
        let clicks = playback.replay.clicks_at(shown);
        match self.solved.get(open_cells(shown)) {
            Some(&difficulty) => {
                let summary = Summary::with(difficulty, shown, clicks, time_ms);
                Readings::in_hindsight(summary, self.routes.get(0))
            }
            None => Readings::in_play(shown, clicks, time_ms),
        }
    }
}

fn open_cells(game: &Game) -> (usize, Option<Cell>) {
    (game.opened().len(), game.opened().last().copied())
}
