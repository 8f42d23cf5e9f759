//! A ranked win, and the ways in which wins are compared.

use std::cmp::Ordering;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, Name, Origin, Played, Table};
use crate::replay::{Clicks, GameStats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    #[serde(rename = "board")]
    pub table: Table,
    pub name: Name,
    pub time_ms: u64,
    /// Whether the clock ever stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    pub date: Timestamp,
    pub game: GameId,
    /// Without them, it is a record of time alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<Work>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_flags: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub competition: bool,
    #[serde(default, skip_serializing_if = "Origin::is_own")]
    pub origin: Origin,
}

/// What a board asked for, and what it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub bbbv: u32,
    pub clicks: u64,
}

impl Score {
    /// Returns `None` unless the game is a ranked win of the player's that hasn't been cleared.
    pub fn of(played: &Played) -> Option<Self> {
        let Played { table, date, game, competition, origin, .. } = *played;
        let GameStats { time_ms, paused, no_flags, bbbv, clicks, .. } = played.stats;
        (played.won && played.ranked && !played.cleared && origin.is_players()).then(|| Self {
            table,
            name: played.player.clone(),
            time_ms,
            paused,
            date,
            game,
            work: Some(Work { bbbv, clicks: clicks.total() }),
            no_flags,
            competition,
            origin,
        })
    }

    pub fn bbbv(&self) -> Option<u32> {
        self.work.map(|work| work.bbbv)
    }

    /// A record keeps only the total of its clicks, so they all count as left clicks here. A record
    /// of time alone has neither a speed nor an efficiency.
    pub fn stats(&self) -> Option<GameStats> {
        let Work { bbbv, clicks } = self.work?;
        let clicks = Clicks { left: clicks.try_into().ok()?, ..Clicks::default() };
        let Self { time_ms, paused, no_flags, .. } = *self;
        let unknown = GameStats::default();
        Some(GameStats { time_ms, paused, no_flags, bbbv, bbbv_solved: bbbv, clicks, ..unknown })
    }

    /// Of equal times, the earlier comes first.
    pub(super) fn by_time(&self, other: &Self) -> Ordering {
        (self.time_ms, self.date).cmp(&(other.time_ms, other.date))
    }
}

/// One list of a table's records. The default is the ten best times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub measure: Measure,
    pub flags: Flags,
    /// Only games that the window timed under Competition rules, on a board that rankings accept.
    pub competition: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    #[default]
    Time,
    Speed,
    Efficiency,
    TimeAtEachBbbv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flags {
    #[default]
    Any,
    With,
    Without,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Time, Self::Speed, Self::Efficiency, Self::TimeAtEachBbbv];
}

impl Flags {
    pub const ALL: [Self; 3] = [Self::Any, Self::With, Self::Without];

    pub fn admits(self, no_flags: bool) -> bool {
        self == Self::Any || no_flags == (self == Self::Without)
    }
}

impl View {
    pub(super) const PLACES: usize = 10;

    /// Between them these list all that any view does: the best of all are among the best with
    /// flags and the best without.
    pub(super) fn narrowest() -> impl Iterator<Item = Self> {
        let kinds = [Flags::With, Flags::Without].map(|flags| [(flags, false), (flags, true)]);
        kinds.into_iter().flatten().flat_map(|(flags, competition)| {
            Measure::ALL.map(|measure| Self { measure, flags, competition })
        })
    }

    /// Of scores in order of time, those that it lists: the best first, or by their 3BV.
    pub(super) fn list<'a>(self, scores: impl IntoIterator<Item = &'a Score>) -> Vec<&'a Score> {
        let scores = scores.into_iter().filter(|score| self.admits(score));
        let figure = match self.measure {
            Measure::Time => return scores.take(Self::PLACES).collect(),
            Measure::Speed => GameStats::speed,
            Measure::Efficiency => GameStats::efficiency,
            Measure::TimeAtEachBbbv => {
                let mut listed: Vec<_> = scores.filter(|score| score.work.is_some()).collect();
                listed.sort_by_key(|score| score.bbbv());
                listed.dedup_by_key(|score| score.bbbv());
                return listed;
            }
        };
        let mut best: Vec<(f64, &Score)> = Vec::new();
        for (figure, score) in scores.filter_map(|score| Some((figure(&score.stats()?)?, score))) {
            if best.get(Self::PLACES - 1).is_none_or(|(last, _)| figure > *last) {
                best.insert(best.partition_point(|(other, _)| *other >= figure), (figure, score));
                best.truncate(Self::PLACES);
            }
        }
        best.into_iter().map(|(_, score)| score).collect()
    }

    fn admits(self, score: &Score) -> bool {
        let competes = || {
            score.competition
                && score.origin.is_own()
                && score.bbbv().is_some_and(|bbbv| bbbv >= least_bbbv(score.table))
        };
        self.flags.admits(score.no_flags) && (!self.competition || competes())
    }
}

/// The 3BV under which world rankings take a board for luck. They play Beginner on 8 by 8.
pub fn least_bbbv(table: Table) -> u32 {
    let grid = table.spec.grid();
    match (grid.rows(), grid.cols(), table.spec.mines()) {
        (8, 8, 10) | (9, 9, 10) => 2,
        (16, 16, 40) => 30,
        (16, 30, 99) | (30, 16, 99) => 100,
        _ => 0,
    }
}
