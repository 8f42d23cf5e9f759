//! What the history holds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, Name, Table};
use crate::formats::stored::StoredClicks;
use crate::game::Outcome;
use crate::replay::{self, Clicks, Summary, Verdict};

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
    /// The clicks that did something. `None` for an old game whose replay is gone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effective: Option<u32>,
    /// It is known that no flag was ever put on a mine.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_flags: bool,
    /// The autopilot played, so the solved 3BV is no measure of the player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub autopilot: bool,
    /// It was the first attempt at a daily board. The attempts say so when the history is read.
    #[serde(skip)]
    pub daily: bool,
    /// It was played under Competition rules.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub competition: bool,
    #[serde(default, skip_serializing_if = "Origin::is_own")]
    pub origin: Origin,
}

/// Tells the games of one import from those of all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Batch(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Played in this program.
    #[default]
    Own,
    Imported(Batch),
    /// Imported, and played by someone else: it is listed, and counts for nothing.
    Guest(Batch),
}

impl Origin {
    pub fn is_own(&self) -> bool {
        *self == Self::Own
    }

    /// Whether the game counts in the player's records and figures.
    pub fn is_players(self) -> bool {
        !matches!(self, Self::Guest(_))
    }

    pub fn batch(self) -> Option<Batch> {
        match self {
            Self::Own => None,
            Self::Imported(batch) | Self::Guest(batch) => Some(batch),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Forced,
    Mistake,
}

impl Loss {
    /// By the verdict on the fatal move.
    pub(super) fn of(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::ForcedGuess => Some(Self::Forced),
            verdict => verdict.is_mistake().then_some(Self::Mistake),
        }
    }
}

impl Played {
    /// The `summary` is of the game at that `outcome`.
    pub(super) fn new(
        game: GameId,
        table: Table,
        outcome: Outcome,
        summary: Summary,
        player: Name,
        date: Timestamp,
    ) -> Self {
        let Outcome { won, ranked, paused, competition, time_ms, .. } = outcome;
        let Summary { difficulty, clicks, effective, no_flags, autopilot, fatal, .. } = summary;
        Self {
            game,
            table,
            won,
            ranked,
            time_ms,
            paused,
            date,
            player,
            bbbv: difficulty.bbbv,
            bbbv_solved: difficulty.bbbv_solved,
            clicks,
            loss: fatal.and_then(|fatal| Loss::of(fatal.verdict)),
            effective: Some(effective),
            no_flags,
            autopilot,
            daily: false,
            competition,
            origin: Origin::Own,
        }
    }

    pub fn speed(&self) -> Option<f64> {
        replay::speed(self.bbbv_solved, self.time_ms).filter(|_| !self.autopilot)
    }

    pub fn efficiency(&self) -> Option<f64> {
        let clicks = self.clicks.total();
        (clicks > 0 && !self.autopilot).then(|| f64::from(self.bbbv_solved) / clicks as f64)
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
