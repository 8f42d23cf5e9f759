use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use serde::Serialize;
use signal_hook::consts::SIGINT;

use super::progress::progress_bar;
use super::{CliError, write_json};
use crate::platform::{ProgramError, import_request, tell, warn};
use crate::store::{Batch, DataDir, ImportReport, Imports, Name, StoreError};
use crate::text::{self, tr};

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("work").required(true).multiple(true))]
pub struct Options {
    #[arg(value_name = "PATH", group = "work", help = tr!("help-import-paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = name, group = "work", help = tr!("help-not-me"))]
    not_me: Vec<Name>,
    #[arg(long, value_name = "NAME", value_parser = name, group = "work", help = tr!("help-me"))]
    me: Vec<Name>,
    #[arg(long, group = "work", conflicts_with = "paths", help = tr!("help-import-list"))]
    list: bool,
    #[arg(long, value_name = "N", group = "work", conflicts_with_all = ["paths", "list"])]
    #[arg(help = tr!("help-take-back"))]
    take_back: Option<u64>,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

fn name(text: &str) -> Result<Name, String> {
    Name::cut(text).ok_or_else(|| tr!("import-name-empty"))
}

pub fn run(options: &Options, dir: DataDir, out: &mut impl Write) -> Result<(), CliError> {
    let done = work(options, &dir, out);
    tell(dir.take_notices());
    done
}

fn failed(error: StoreError) -> ProgramError {
    ProgramError::Failed(text::import_error(&error))
}

fn work(options: &Options, dir: &DataDir, out: &mut impl Write) -> Result<(), CliError> {
    // First, so that someone else's games are never among the records.
    for (names, counts) in [(&options.not_me, false), (&options.me, true)] {
        dir.count_players(names, counts).map_err(failed)?;
    }
    let report = (!options.paths.is_empty()).then(|| import(&options.paths, dir)).transpose()?;
    let mut named: Vec<&Name> = options.not_me.iter().chain(&options.me).collect();
    if !named.is_empty() {
        let players = dir.imports().map_err(failed)?.players;
        named.retain(|&name| !players.iter().any(|player| player.name == *name));
    }
    for name in named {
        warn(&tr!("import-no-such-player", name = text::printable(name.as_str())));
    }
    if let Some(report) = report {
        return write_report(out, report, options.json);
    }
    let Some(number) = options.take_back else {
        return Ok(write_list(out, &dir.imports().map_err(failed)?, options.json)?);
    };
    let removed = dir.take_back(Batch(number)).map_err(failed)?;
    let unknown = || ProgramError::Failed(tr!("import-no-such", number = number.to_string()));
    let removed = removed.ok_or_else(unknown)?;
    if options.json {
        Ok(write_json(out, &serde_json::json!({ "removed": removed }))?)
    } else {
        Ok(writeln!(out, "{}", tr!("import-taken-back", count = removed))?)
    }
}

/// Ctrl+C stops it behind the file in hand, and a second one at once.
fn import(paths: &[PathBuf], dir: &DataDir) -> io::Result<ImportReport> {
    let (stop, mut show) = (Arc::new(AtomicBool::new(false)), progress_bar());
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&stop))?;
    signal_hook::flag::register(SIGINT, Arc::clone(&stop))?;
    Ok(dir.import(&import_request(paths.to_vec()), |done, total| {
        show(done as f32 / total as f32);
        if stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }))
}

#[derive(Serialize)]
struct JsonReport {
    added: usize,
    known: usize,
    refused: Vec<JsonRefused>,
    import: Option<Batch>,
}

#[derive(Serialize)]
struct JsonRefused {
    file: String,
    reason: String,
}

fn write_report(out: &mut impl Write, report: ImportReport, json: bool) -> Result<(), CliError> {
    for (file, why) in &report.refused {
        warn(&text::in_file(file, &text::recording_error(why)));
    }
    let ImportReport { added, known, ref refused, batch, .. } = report;
    if json {
        let refused = refused.iter().map(|(file, why)| JsonRefused {
            file: file.to_string_lossy().into_owned(),
            reason: text::recording_error(why),
        });
        write_json(out, &JsonReport { added, known, refused: refused.collect(), import: batch })?;
    } else {
        writeln!(out, "{}", text::import_outcome(&report))?;
    }
    let failure = match report.error {
        Some(error) => failed(error),
        None if report.was_stopped => ProgramError::Failed(tr!("import-stopped")),
        None if refused.is_empty() => return Ok(()),
        None => ProgramError::Failed(tr!("import-refused", count = refused.len())),
    };
    Err(failure.into())
}

#[derive(Serialize)]
struct JsonList<'a> {
    imports: Vec<JsonImport<'a>>,
    players: Vec<JsonPlayer<'a>>,
}

#[derive(Serialize)]
struct JsonImport<'a> {
    import: Batch,
    date: Option<Timestamp>,
    sources: &'a [String],
    games: usize,
}

#[derive(Serialize)]
struct JsonPlayer<'a> {
    name: &'a str,
    games: usize,
    counts: bool,
}

fn write_list(
    out: &mut impl Write,
    Imports { past, players }: &Imports,
    json: bool,
) -> io::Result<()> {
    if json {
        let imports = past.iter().rev().map(|past| JsonImport {
            import: past.batch,
            date: past.date,
            sources: &past.sources,
            games: past.games,
        });
        let players = players.iter().map(|player| JsonPlayer {
            name: player.name.as_str(),
            games: player.games,
            counts: player.counts,
        });
        return write_json(
            out,
            &JsonList { imports: imports.collect(), players: players.collect() },
        );
    }
    if past.is_empty() {
        return writeln!(out, "{}", tr!("imports-none"));
    }
    writeln!(out, "{}", tr!("imports-past"))?;
    for past in past.iter().rev() {
        let (sources, figures) = (text::import_sources(past), text::import_figures(past));
        writeln!(out, "{:>3}. {sources}  {figures}", past.batch.0)?;
    }
    writeln!(out, "\n{}", tr!("imports-players"))?;
    players.iter().try_for_each(|player| {
        let name = text::printable(player.name.as_str());
        writeln!(out, "     {name}  {}", text::imported_player(player))
    })
}
