//! The `solve` command, which finds the safe cells, mines and odds in a position.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::styling::{AnsiColor, Style};
use serde::{Serialize, Serializer};

use super::{CliError, picture, write_json};
use crate::board::{Cell, Draft, Position, Tile};
use crate::formats::notation;
use crate::platform::{ProgramError, in_file, read_file, read_text, warn, with_warnings};
use crate::solver::proof::Hint;
use crate::solver::{Analysis, By, Odds, Solver, Step};
use crate::text::{self, tr};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "FILE", required = true, help = tr!("help-positions"))]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("help-total"))]
    mines: Option<u32>,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    exact: bool,
    odds: Vec<JsonRow<'a>>,
    safe: Vec<[u32; 2]>,
    mines: Vec<[u32; 2]>,
    best: Option<[u32; 2]>,
    reason: String,
    proof: Option<Vec<JsonStep>>,
}

/// Serialises one row of the board as an array of mine probabilities.
struct JsonRow<'a> {
    analysis: &'a Analysis,
    row: u16,
    cols: u16,
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let odds = |col| self.analysis.odds(Cell::new(self.row, col)).map(Odds::probability);
        serializer.collect_seq((0..self.cols).map(odds))
    }
}

#[derive(Serialize)]
struct JsonStep {
    by: &'static str,
    number: Option<[u32; 2]>,
    uses: Vec<usize>,
    cells: Vec<[u32; 2]>,
    least: u32,
    most: u32,
}

impl From<Step> for JsonStep {
    fn from(Step { by, uses, cells, least, most, .. }: Step) -> Self {
        let (by, number) = match by {
            By::Number(cell) => ("number", Some(cell)),
            By::Total => ("total", None),
            By::Suppose => ("suppose", None),
            By::Refute(cell) => ("refute", cell),
        };
        Self { by, number: number.map(Cell::numbered), uses, cells: numbered(&cells), least, most }
    }
}

fn numbered(cells: &[Cell]) -> Vec<[u32; 2]> {
    cells.iter().map(|cell| cell.numbered()).collect()
}

struct Solved {
    position: Position,
    analysis: Analysis,
    hint: Option<Hint>,
    reason: String,
}

/// Solves each file. If one file fails, its error is reported and the remaining files are still
/// processed.
pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let mut solver = Solver::new();
    let mut last_failure: Option<ProgramError> = None;
    for (index, file) in options.files.iter().enumerate() {
        match solve(&mut solver, file, options.mines) {
            Ok(solved) if options.json => write_line(out, solved)?,
            Ok(solved) => {
                if options.files.len() > 1 {
                    writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, text::path(file))?;
                }
                write_grid(out, &solved)?;
            }
            Err(failure) => drop(last_failure.replace(failure).map(ProgramError::report)),
        }
    }
    last_failure.map_or(Ok(()), |failure| Err(failure.into()))
}

fn read(file: &Path, given: Option<u32>) -> Result<Position, ProgramError> {
    let reading = read_text(file, &read_file(file)?, notation::read_position)?;
    let Draft { tiles, mines: stated } = with_warnings(file, reading);
    if let Some((given, stated)) = given.zip(stated).filter(|(given, stated)| given != stated) {
        warn(&text::in_file(file, &tr!("text-other-total", stated = stated, given = given)));
    }
    let missing = || ProgramError::Usage(text::in_file(file, &tr!("text-no-total")));
    Ok(Position { tiles, mines: given.or(stated).ok_or_else(missing)? })
}

fn solve(solver: &mut Solver, file: &Path, mines: Option<u32>) -> Result<Solved, ProgramError> {
    let position = read(file, mines)?;
    let analysis =
        solver.analyse(&position).map_err(|error| in_file(file, &text::contradiction(&error)))?;
    let hint = solver.hint(&position, &analysis, Cell::new(0, 0));
    let reason = hint.as_ref().map_or_else(
        || tr!("solve-finished"),
        |hint| text::paragraph(text::reasons(hint, &position)),
    );
    Ok(Solved { position, analysis, hint, reason })
}

fn write_line(
    out: &mut impl Write,
    Solved { position, analysis, hint, reason }: Solved,
) -> io::Result<()> {
    let grid = position.grid();
    let row = |row| JsonRow { analysis: &analysis, row, cols: grid.cols() };
    let best = hint.as_ref().map(|hint| hint.cell().numbered());
    let proof = if let Some(Hint::Safe(proof)) = hint { Some(proof) } else { None };
    let json = Json {
        exact: analysis.is_exact(),
        odds: (0..grid.rows()).map(row).collect(),
        safe: numbered(analysis.safe()),
        mines: numbered(analysis.mines()),
        best,
        reason,
        proof: proof.map(|proof| proof.steps.into_iter().map(JsonStep::from).collect()),
    };
    write_json(out, &json)
}

fn write_grid(
    out: &mut impl Write,
    Solved { position, analysis, reason, .. }: &Solved,
) -> io::Result<()> {
    picture::write_grid(out, position.grid(), 3, |cell| {
        match (analysis.odds(cell), position.tiles[cell]) {
            (Some(Odds::Safe), _) => ("S".to_owned(), AnsiColor::Green.on_default().bold()),
            (Some(Odds::Mine), _) => ("X".to_owned(), AnsiColor::Red.on_default().bold()),
            (Some(odds), _) => (text::whole_percent(odds).to_string(), Style::new()),
            (None, Tile::Open(number @ 1..)) => (format!("[{number}]"), Style::new().dimmed()),
            (None, _) => (".".to_owned(), Style::new().dimmed()),
        }
    })?;
    writeln!(out, "{}", tr!("solve-legend"))?;
    if !analysis.is_exact() {
        writeln!(out, "{}", tr!("odds-estimated"))?;
    }
    writeln!(out, "{reason}")
}
