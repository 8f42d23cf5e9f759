//! What things are called, and how times and dates are written.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::tr;
use crate::board::{BoardSpec, Cell, Level, Tile};
use crate::game::{Look, Mode, Practice};
use crate::solver::Odds;
use crate::store::Table;

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => tr!("level-beginner"),
        Level::Intermediate => tr!("level-intermediate"),
        Level::Expert => tr!("level-expert"),
    }
}

pub fn board(spec: BoardSpec) -> String {
    let grid = spec.grid();
    spec.level().map_or_else(
        || tr!("board-custom", rows = grid.rows(), cols = grid.cols(), mines = spec.mines()),
        level,
    )
}

pub fn table(table: Table) -> String {
    match table.mode {
        Mode::Classic => board(table.spec),
        Mode::NoGuess => tr!("table-no-guess", board = board(table.spec)),
    }
}

/// A cell's accessible name.
pub fn cell(cell: Cell, look: Look) -> String {
    let [row, col] = cell.numbered();
    tr!("cell-name", row = row, col = col, shows = shows(look))
}

pub(super) fn shows(look: Look) -> String {
    match look {
        Look::Tile(Tile::Covered) => tr!("cell-covered"),
        Look::Tile(Tile::Flag) => tr!("cell-flag"),
        Look::Tile(Tile::Question) => tr!("cell-question"),
        Look::Tile(Tile::Open(0)) => tr!("cell-empty"),
        Look::Tile(Tile::Open(number)) => number.to_string(),
        Look::Mine => tr!("cell-mine"),
        Look::Exploded => tr!("cell-exploded"),
        Look::WrongFlag => tr!("cell-wrong-flag"),
    }
}

/// Sentences one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(&tr!("sentence-gap"))
}

pub fn practice(reason: Practice) -> String {
    match reason {
        Practice::KnownBoard => tr!("practice-known-board"),
        Practice::WinByFlags => tr!("practice-win-by-flags"),
        Practice::Hint => tr!("practice-hint"),
        Practice::Odds => tr!("practice-odds"),
        Practice::Undo => tr!("practice-undo"),
    }
}

/// Whether the character would steer a terminal, or reorder a row.
pub fn steers(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player's text on one line, with whatever [`steers`] spelled out.
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for symbol in text.chars() {
        if steers(symbol) { line.extend(symbol.escape_default()) } else { line.push(symbol) }
    }
    line
}

/// Whole seconds, as a running clock shows them: `0:23`, `2:00:00`.
pub fn clock(time_ms: u64) -> String {
    let seconds = time_ms / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The very value that is stored: `0:23.041`.
pub fn exact_time(time_ms: u64) -> String {
    tr!("exact-time", clock = clock(time_ms), thousandths = format!("{:03}", time_ms % 1000))
}

pub fn date(moment: Timestamp) -> String {
    day(moment.to_zoned_datetime(TimeZone::system()).date())
}

pub fn day(day: jiff::civil::Date) -> String {
    tr!("date", year = day.year(), month = day.month(), day = day.day())
}

/// A share to a tenth of a percent. Only nothing and everything show as 0 and 100.
pub fn percent(share: f64) -> String {
    let tenths = (share * 1000.0).round() as u32;
    match (tenths, tenths % 10) {
        (0, _) if share > 0.0 => tr!("percent-tiny"),
        (1000, _) if share < 1.0 => tr!("percent-huge"),
        (_, 0) => tr!("percent-whole", whole = (tenths / 10)),
        (_, tenth) => tr!("percent", whole = (tenths / 10), tenth = tenth),
    }
}

/// The figure on a cell. Only certainty shows as 0 or 100.
pub fn whole_percent(odds: Odds) -> u8 {
    match odds {
        Odds::Safe => 0,
        Odds::Mine => 100,
        Odds::Chance(chance) => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_shows_as_0_or_100() {
        let odds = [Odds::Safe, Odds::Chance(1e-9), Odds::Chance(0.9977), Odds::Mine];
        assert_eq!(odds.map(whole_percent), [0, 1, 99, 100]);
        assert_eq!(
            [0.0, 1e-9, 0.5, 0.9977, 0.99999, 1.0].map(percent),
            ["0%", "under 0.1%", "50%", "99.8%", "over 99.9%", "100%"]
        );
    }
}
