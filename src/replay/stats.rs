//! A game's stats, from its board's 3BV to the readings that the counters show.
//!
//! During play the readings hold nothing that depends on the mines.

use super::{Judgement, verdict};
use crate::board::{BoardSpec, Cell, CellMap};
use crate::game::{Clicks, Game, Layout, Setup, Status, Travel};

/// How much work a board is, and how much of it a game got done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The fewest clicks that clear the board without chords: its openings and its lone numbers.
    pub bbbv: u32,
    pub bbbv_solved: u32,
    /// Groups of zeros.
    pub openings: u32,
    /// Groups of lone numbers, which are those with no zero beside them.
    pub islands: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Zero,
    Lone,
    /// A mine, a number beside a zero, or a cell that has been counted.
    Other,
}

impl Difficulty {
    pub fn of(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let grid = layout.grid();
        let mut ground = CellMap::from_fn(grid, |cell| match layout.number(cell) {
            Some(0) => Ground::Zero,
            Some(_) if grid.neighbours(cell).all(|near| layout.number(near) != Some(0)) => {
                Ground::Lone
            }
            _ => Ground::Other,
        });
        let mut figures = Self::default();
        let mut waiting = Vec::new();
        for first in grid.cells() {
            let kind = std::mem::replace(&mut ground[first], Ground::Other);
            if kind == Ground::Other {
                continue;
            }
            let (mut cells, mut open) = (0, 0);
            waiting.push(first);
            while let Some(cell) = waiting.pop() {
                cells += 1;
                open += u32::from(is_open(cell));
                for near in grid.neighbours(cell) {
                    if ground[near] == kind {
                        ground[near] = Ground::Other;
                        waiting.push(near);
                    }
                }
            }
            let (groups, clicks, solved) = match kind {
                Ground::Zero => (&mut figures.openings, 1, u32::from(open == cells)),
                _ => (&mut figures.islands, cells, open),
            };
            *groups += 1;
            figures.bbbv += clicks;
            figures.bbbv_solved += solved;
        }
        figures
    }
}

/// The stats that every game has, whether it is on screen, in a replay or in the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameStats {
    pub time_ms: u64,
    /// Whether the clock was ever stopped.
    pub paused: bool,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: Clicks,
    /// Opens of a safe cell, the first flag on each mine, and chords that opened something.
    /// It is `None` for an old game whose replay is gone.
    pub effective: Option<u32>,
    /// Whether it is known that no flag was ever put on a mine.
    pub no_flags: bool,
    /// Whether the autopilot played, in which case the solved 3BV says nothing about the player.
    pub autopilot: bool,
}

impl GameStats {
    fn own_bbbv(&self) -> Option<u32> {
        (!self.autopilot).then_some(self.bbbv_solved)
    }

    /// Solved 3BV per second. A game that ended on its first click has none.
    pub fn speed(&self) -> Option<f64> {
        ratio(u64::from(self.own_bbbv()?) * 1000, self.time_ms)
    }

    /// Solved 3BV per click.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.own_bbbv()?, self.clicks.total())
    }

    /// The share of the clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective?, self.clicks.total())
    }

    /// Solved 3BV per effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.own_bbbv()?, self.effective?)
    }

    /// How long the whole board takes at this speed.
    pub fn pace_ms(&self) -> Option<u64> {
        let times = ratio(self.bbbv, self.bbbv_solved).filter(|_| self.time_ms > 0)?;
        Some((self.time_ms as f64 * times).round() as u64)
    }
}

/// A game's stats, together with everything that takes the game itself to work out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub stats: GameStats,
    pub spec: BoardSpec,
    pub openings: u32,
    pub islands: u32,
    pub path: Travel,
    /// How many guesses were forced, if the game was fair.
    pub forced_guesses: Option<usize>,
    /// The verdict on the move that lost it, without a best guess.
    pub fatal: Option<Judgement>,
}

impl Summary {
    pub fn of(game: &Game, clicks: Clicks) -> Self {
        Self { fatal: verdict::on_fatal_move(game), ..Self::unjudged(game, clicks) }
    }

    /// Leaves out the verdict on a fatal move, which is the only part that needs the solver.
    pub fn unjudged(game: &Game, clicks: Clicks) -> Self {
        let is_open = |cell| game.position().tiles[cell].is_open();
        let difficulty =
            game.layout().map(|layout| Difficulty::of(layout, is_open)).unwrap_or_default();
        Self::with(difficulty, game, clicks, game.time_ms())
    }

    /// Like [`Self::unjudged`], for a caller that already has the difficulty.
    pub(crate) fn with(difficulty: Difficulty, game: &Game, clicks: Clicks, time_ms: u64) -> Self {
        let Difficulty { bbbv, bbbv_solved, openings, islands } = difficulty;
        let stats = GameStats {
            time_ms,
            paused: game.was_paused(),
            bbbv,
            bbbv_solved,
            clicks,
            effective: Some(game.effective_clicks()),
            no_flags: game.flagged_mines() == 0 && !game.has_autopilot(),
            autopilot: game.has_autopilot(),
        };
        let Setup { spec, mode, .. } = game.setup();
        let forced_guesses = mode.forgives_guesses().then(|| game.forced_guesses());
        Self { stats, spec, openings, islands, path: game.path(), forced_guesses, fatal: None }
    }

    /// A score that compares the three boards of the world rankings. Others have none.
    pub fn stnb(&self) -> Option<f64> {
        let factor = match (self.spec.grid().rows(), self.spec.grid().cols(), self.spec.mines()) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (16, 30, 99) => 435.0,
            _ => return None,
        };
        let GameStats { bbbv, bbbv_solved, time_ms, .. } = self.stats;
        let seconds = time_ms as f64 / 1000.0;
        Some(factor * self.stats.speed()? / seconds.powf(0.7) * ratio(bbbv_solved, bbbv)?.sqrt())
    }
}

fn ratio(count: impl Into<u64>, of: impl Into<u64>) -> Option<f64> {
    let of = of.into();
    (of > 0).then(|| count.into() as f64 / of as f64)
}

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
