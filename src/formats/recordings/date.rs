//! Parses the dates in recordings. An unreadable date is treated as unknown rather than as an
//! error.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{DateTime, Time};
use jiff::tz::TimeZone;

/// The start of 1990, before any of these programs existed. An earlier date means an empty field or
/// a clock that was never set.
const EARLIEST_SECOND: i64 = 631_152_000;

#[derive(Clone, Copy)]
pub enum Date {
    Start(Timestamp),
    End(Timestamp),
}

impl Date {
    /// Returns when the game ended, which is the date that replays use. `time_ms` is its duration.
    pub fn end(self, time_ms: u64) -> Option<Timestamp> {
        let (moment, left_ms) = match self {
            Self::Start(moment) => (moment, time_ms),
            Self::End(moment) => (moment, 0),
        };
        let end = moment.checked_add(Duration::from_millis(left_ms)).ok();
        end.filter(|_| moment.as_second() >= EARLIEST_SECOND)
    }
}

/// Interprets a time without a zone as local time, so that it is displayed as it was written.
pub fn local(time: DateTime) -> Option<Timestamp> {
    TimeZone::system().to_timestamp(time).ok()
}

/// Parses Arbiter's start time, written as `day.month.year.h:m:s:fraction`.
pub fn arbiter_start(text: &str) -> Option<DateTime> {
    let (day, time) = text.rsplit_once('.')?;
    Some(jiff::civil::Date::strptime("%d.%m.%Y", day).ok()?.to_datetime(arbiter_time(time)?))
}

/// Parses Arbiter's end time, `day.h:m:s:fraction`. It falls in the month of `start` or the next.
pub fn arbiter_end(text: &str, start: DateTime) -> Option<DateTime> {
    let (day, time) = text.split_once('.')?;
    let day: i8 = day.parse().ok()?;
    let days = std::iter::successors(Some(start.date()), |date| date.tomorrow().ok());
    Some(days.take(31).find(|date| date.day() == day)?.to_datetime(arbiter_time(time)?))
}

/// Parses `h:m:s:fraction`, where the last three digits of the fraction are the milliseconds.
fn arbiter_time(text: &str) -> Option<Time> {
    let (clock, fraction) = text.rsplit_once(':')?;
    let millisecond = (fraction.parse::<u32>().ok()? % 1000) as i16;
    Time::strptime("%H:%M:%S", clock).ok()?.with().millisecond(millisecond).build().ok()
}
