//! First attempts at the daily boards.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::{List, Record};
use super::{FileKind, GameId};
use crate::board::Level;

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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
enum StoredLevel {
    Beginner,
    Intermediate,
    Expert,
}

impl Record for Attempt {
    const KIND: FileKind = FileKind::Daily;
}

impl List<Attempt> {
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
                first.result = first.result.or(attempt.result.map(weighed));
            }
            Some(first) => first.seen_elsewhere |= first.result.is_none(),
        }
    }

    /// The days in a row whose first attempt was won without help. Today does not break it before it is lost.
    pub fn streak(&self, today: Date, level: Level) -> usize {
        let result = |day| self.on(day, level).and_then(|attempt| attempt.result);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(result(today).is_none()))
            .take_while(|&day| result(day).is_some_and(|result| result.won && !result.helped))
            .count()
    }
}
