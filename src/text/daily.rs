//! Text for the daily boards and their calendar.

use jiff::civil::{Date, Weekday};

use super::{STAT_GAP, day, game_time, level, tr};
use crate::board::Level;
use crate::stats::{AttemptResult, DailyAttempt, DailyAttempts};

pub fn month(of: Date) -> String {
    tr!("calendar-month", year = of.year(), month = of.month())
}

/// Returns a weekday's name, abbreviated to one or two letters.
pub fn weekday(day: Weekday) -> String {
    tr!("calendar-weekday", day = day.to_monday_one_offset())
}

pub fn first_weekday() -> Weekday {
    let number = tr!("calendar-first-weekday").parse().ok();
    number.and_then(|it| Weekday::from_monday_one_offset(it).ok()).expect("it is from 1 to 7")
}

/// Describes the status of the player's first attempt at a daily board.
pub fn attempt(attempt: Option<&DailyAttempt>) -> String {
    let Some(attempt) = attempt else { return tr!("daily-unplayed") };
    let Some(AttemptResult { won, time_ms, helped, paused }) = attempt.result else {
        return tr!("daily-in-progress");
    };
    let result = match (won, helped, game_time(time_ms, paused)) {
        (true, false, time) => tr!("daily-won", time = time),
        (true, true, time) => tr!("daily-won-helped", time = time),
        (false, _, time) => tr!("daily-lost", time = time),
    };
    if attempt.late { tr!("daily-late", result = result) } else { result }
}

/// Formats a day's results for sharing, without spoiling the boards. Returns `None` if there are
/// none.
pub fn daily_results(attempts: &DailyAttempts, on: Date) -> Option<String> {
    let result = |of: Level| {
        let first = attempts.on(on, of).filter(|first| first.result.is_some())?;
        let words = tr!("daily-level", level = level(of), result = attempt(Some(first)));
        Some(match attempts.streak(on, of) {
            count @ 2.. => words + &tr!("list-comma") + &tr!("daily-streak", count = count),
            _ => words,
        })
    };
    let results: Vec<_> = Level::ALL.into_iter().filter_map(result).collect();
    let title = tr!("daily-shared", date = day(on));
    (!results.is_empty()).then(|| title + STAT_GAP + &results.join(STAT_GAP))
}

#[test]
fn the_first_weekday_depends_on_the_language() {
    for (tag, _) in super::languages() {
        super::set_language(Some(&tag));
        let wanted = if tag.language == "ja" { Weekday::Sunday } else { Weekday::Monday };
        assert_eq!(first_weekday(), wanted, "{tag}");
    }
}
