//! The `scores` command, which prints the best times.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{CliError, write_json};
use crate::platform::{GradeName, ModeName, ProgramError, tell};
use crate::stats::Leaderboard;
use crate::store::DataDir;
use crate::text::{self, tr};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

#[derive(Serialize)]
struct JsonTable<'a> {
    rows: u16,
    cols: u16,
    mines: u32,
    no_guess: bool,
    mode: ModeName,
    grade: Option<GradeName>,
    entries: Vec<JsonEntry<'a>>,
}

#[derive(Serialize)]
struct JsonEntry<'a> {
    name: &'a str,
    time_ms: u64,
    date: Timestamp,
    paused: bool,
    bbbv: Option<u32>,
    no_flags: bool,
    competition: bool,
}

pub fn run(options: &Options, dir: DataDir, out: &mut impl Write) -> Result<(), CliError> {
    let failed = |error| ProgramError::Failed(text::store_error(&error));
    let leaderboard = dir.read_leaderboard().map_err(failed)?;
    tell(dir.take_notices());
    if options.json {
        write_json(out, &json(&leaderboard))?;
    } else {
        write_tables(out, &leaderboard)?;
    }
    Ok(())
}

fn json(leaderboard: &Leaderboard) -> Vec<JsonTable<'_>> {
    (leaderboard.tables().into_iter())
        .map(|table| JsonTable {
            rows: table.spec.grid().rows(),
            cols: table.spec.grid().cols(),
            mines: table.spec.mines(),
            no_guess: table.mode.is_no_guess(),
            mode: table.mode.into(),
            grade: table.mode.grade().map(Into::into),
            entries: (leaderboard.scores(table).iter())
                .map(|score| JsonEntry {
                    name: score.name.as_str(),
                    time_ms: score.time_ms,
                    date: score.date,
                    paused: score.paused,
                    bbbv: score.bbbv(),
                    no_flags: score.no_flags,
                    competition: score.competition,
                })
                .collect(),
        })
        .collect()
}

fn write_tables(out: &mut impl Write, leaderboard: &Leaderboard) -> io::Result<()> {
    let tables = leaderboard.tables();
    if tables.is_empty() {
        return writeln!(out, "{}", tr!("scores-empty"));
    }
    for (index, &table) in tables.iter().enumerate() {
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, text::table(table))?;
        let scores = leaderboard.scores(table);
        let widest = scores
            .iter()
            .map(|score| text::printable(score.name.as_str()).width())
            .max()
            .unwrap_or(0);
        for (score, place) in scores.iter().zip(1..) {
            let name = text::printable(score.name.as_str());
            let padding = widest - name.width();
            let (time, date) = (text::exact_time(score.time_ms), text::date(score.date));
            let mark = text::paused_column(score.paused);
            writeln!(out, "{place:>3}. {name}{:padding$}  {time:>11}  {date}{mark}", "")?;
        }
    }
    Ok(())
}
