//! What is said of records, and of the games in the list.

use super::{decimal, tr};
use crate::store::{Column, Flags, Measure, NewRecord, Played, View};

pub fn measure(measure: Measure) -> String {
    match measure {
        Measure::Time => column(Column::Time),
        Measure::Speed => column(Column::Speed),
        Measure::Efficiency => column(Column::Efficiency),
        Measure::TimeAtEachBbbv => tr!("records-each-bbbv"),
    }
}

pub fn column(column: Column) -> String {
    match column {
        Column::Date => tr!("column-date"),
        Column::Time => tr!("column-time"),
        Column::Bbbv => tr!("column-bbbv"),
        Column::Speed => tr!("column-speed"),
        Column::Efficiency => tr!("column-efficiency"),
    }
}

pub fn flags(flags: Flags) -> String {
    match flags {
        Flags::Any => tr!("flags-any"),
        Flags::With => tr!("flags-with"),
        Flags::Without => tr!("flags-without"),
    }
}

/// The figure under the heading "3BV/s".
pub fn speed_cell(speed: Option<f64>) -> String {
    speed.map_or_else(|| "–".to_owned(), |speed| decimal(speed, 2))
}

/// The figure under the heading "Efficiency", always to a tenth, so that a column lines up.
pub fn efficiency_cell(share: Option<f64>) -> String {
    let Some(tenths) = share.map(|share| (share * 1000.0).round() as u32) else {
        return "–".to_owned();
    };
    tr!("percent", whole = (tenths / 10), tenth = (tenths % 10))
}

/// What sets a game apart, a word or two for each thing.
pub fn tags(played: &Played) -> impl Iterator<Item = String> {
    let tags = [
        (played.won && played.no_flags).then(|| flags(Flags::Without)),
        played.competition.then(|| tr!("records-competition")),
        (!played.origin.is_own()).then(|| tr!("games-imported")),
    ];
    tags.into_iter().flatten()
}

/// One sentence for all the records that a win has set.
pub fn new_records(records: &[NewRecord]) -> Option<String> {
    let name = |record: &NewRecord| {
        let View { measure, flags, competition } = record.view;
        let name = match measure {
            Measure::Time => tr!("record-time"),
            Measure::Speed => tr!("column-speed"),
            Measure::Efficiency => tr!("record-efficiency"),
            Measure::TimeAtEachBbbv => tr!("record-at-bbbv", bbbv = record.bbbv),
        };
        match (competition, flags) {
            (true, _) => tr!("record-competition", record = name),
            (_, Flags::Without) => tr!("record-no-flags", record = name),
            _ => name,
        }
    };
    let names: Vec<String> = records.iter().map(name).collect();
    (!names.is_empty()).then(|| tr!("records-new", records = names.join(&tr!("list-comma"))))
}
