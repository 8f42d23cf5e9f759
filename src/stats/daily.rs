//! First attempts at the daily boards.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::GameId;
use crate::board::Level;
use crate::game::Outcome;

pub fn local_day(moment: Timestamp) -> Date {
    moment.to_zoned_datetime(TimeZone::system()).date()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub day: Date,
    #[serde(with = "StoredLevel")]
    pub level: Level,
    pub game: GameId,
    /// Another game on the same board was begun before this one ended, which counts as help.
    pub seen_elsewhere: bool,
    /// `None` while it is under way, and for ever if it was given up.
    pub result: Option<AttemptResult>,
    /// It was begun after its day, or ended later than the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Attempt {
    /// The attempt at this board as it stands `today`.
    pub fn new(
        (day, level): (Date, Level),
        game: GameId,
        result: Option<AttemptResult>,
        today: Date,
    ) -> Self {
        // A game may run past midnight.
        let last_day = if result.is_some() { day.tomorrow().unwrap_or(day) } else { day };
        let late = today > last_day;
        Self { day, level, game, seen_elsewhere: false, result, late }
    }

    pub fn adds_to_streak(&self) -> bool {
        !self.late && self.result.is_some_and(|result| result.won && !result.helped)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttemptResult {
    pub won: bool,
    pub time_ms: u64,
    /// By undo, a hint, the odds, winning by flags, or seeing the mines elsewhere.
    pub helped: bool,
    /// Whether the clock ever stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
}

impl From<Outcome> for AttemptResult {
    fn from(Outcome { won, time_ms, helped, paused, .. }: Outcome) -> Self {
        Self { won, time_ms, helped, paused }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
enum StoredLevel {
    Beginner,
    Intermediate,
    Expert,
}

/// The first attempt at each board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyAttempts(pub Vec<Attempt>);

impl FromIterator<Attempt> for DailyAttempts {
    fn from_iter<I: IntoIterator<Item = Attempt>>(facts: I) -> Self {
        let mut attempts = Self::default();
        facts.into_iter().for_each(|attempt| attempts.note(attempt));
        attempts
    }
}

impl DailyAttempts {
    pub fn on(&self, day: Date, level: Level) -> Option<&Attempt> {
        self.0.iter().rfind(|attempt| (attempt.day, attempt.level) == (day, level))
    }

    /// Keeps the attempt, or its news, only if it is the first on its board.
    pub fn note(&mut self, attempt: Attempt) {
        match self
            .0
            .iter_mut()
            .rfind(|first| (first.day, first.level) == (attempt.day, attempt.level))
        {
            None => self.0.push(attempt),
            Some(first) if first.game == attempt.game => {
                let weighed = |result: AttemptResult| AttemptResult {
                    helped: result.helped || first.seen_elsewhere,
                    ..result
                };
                first.late |= attempt.late && attempt.result.is_some() && first.result.is_none();
                first.result = first.result.or(attempt.result.map(weighed));
            }
            Some(first) => first.seen_elsewhere |= first.result.is_none(),
        }
    }

    /// The days in a row whose first attempt was won on time and without help. Today does not break
    /// it before it is lost.
    pub fn streak(&self, today: Date, level: Level) -> usize {
        let result = |day| self.on(day, level).and_then(|attempt| attempt.result);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(result(today).is_none()))
            .take_while(|&day| self.on(day, level).is_some_and(Attempt::adds_to_streak))
            .count()
    }

    /// The longest of the levels' streaks today.
    pub fn current_streak(&self, today: Date) -> usize {
        Level::ALL.into_iter().map(|level| self.streak(today, level)).max().unwrap_or(0)
    }

    /// The longest that there has been, on any level.
    pub fn longest_streak(&self) -> usize {
        let longest = |level| {
            let wins = self.0.iter().filter(|it| it.level == level && it.adds_to_streak());
            let mut days: Vec<_> = wins.map(|win| win.day).collect();
            days.sort();
            days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)).map(<[_]>::len).max()
        };
        Level::ALL.into_iter().filter_map(longest).max().unwrap_or(0)
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|attempt| attempt.result.is_some_and(|result| result.won)).count()
    }
}
