//! The command-line options that both programs take.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use crate::board::{BoardSpec, Level};
use crate::formats::{self, Contents, Format, write_atomically};
use crate::game::{FirstClick, Layout, Mode};
use crate::live::BoardSource;
use crate::store::{Settings, Store, Table};
use crate::text::{self, LanguageTag, tr};

/// Why a program stops, in words for the player.
#[derive(Debug)]
pub enum Failure {
    /// The command line asks for something impossible.
    Usage(String),
    Failed(String),
}

impl Failure {
    pub fn into_message(self) -> String {
        let (Self::Usage(message) | Self::Failed(message)) = self;
        message
    }

    pub fn report(self) -> std::process::ExitCode {
        let (Self::Usage(message) | Self::Failed(message)) = &self;
        warn(&tr!("error", message = message.as_str()));
        if matches!(self, Self::Usage(_)) { 2 } else { 1 }.into()
    }
}

/// Writes a line to standard error. If that is closed, there is nowhere left to complain.
pub fn warn(message: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "{message}").ok();
}

#[derive(Args, Debug)]
pub struct CommonOptions {
    #[arg(long, global = true, value_name = "DIR", env = "MINESWEEPER_DATA_DIR", help = tr!("help-data-dir"))]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "TAG", help = tr!("help-lang"))]
    lang: Option<LanguageTag>,
}

impl CommonOptions {
    /// The player's data. Their stored language takes over from here, unless `--lang` names one.
    pub fn store(&self) -> Store {
        let store = Store::new(self.data_dir.as_deref());
        let stored = || store.peek::<Settings>()?.language?.parse().ok();
        if let Some(language) = self.lang.clone().or_else(stored) {
            text::set_language(Some(&language));
        }
        store
    }
}

/// The command line, with the language taken from it first, because parsing it prints the help.
pub fn parse<Arguments: clap::Parser>() -> Arguments {
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    let language = parts.find(|&part| part == "--lang").and_then(|_| parts.next()?.parse().ok());
    text::set_language(language.as_ref());
    Arguments::parse()
}

#[derive(Args, Debug, Default)]
#[group(id = "board-options")]
pub struct BoardOptions {
    #[arg(long, ignore_case = true, conflicts_with_all = ["rows", "cols", "mines", "board"], help = tr!("help-level"))]
    level: Option<LevelOption>,
    #[arg(long, value_name = "R", requires_all = ["cols", "mines"], allow_negative_numbers = true, value_parser = count, help = tr!("help-rows"))]
    rows: Option<u64>,
    #[arg(long, value_name = "C", requires_all = ["rows", "mines"], allow_negative_numbers = true, value_parser = count, help = tr!("help-cols"))]
    cols: Option<u64>,
    #[arg(long, value_name = "M", requires_all = ["rows", "cols"], allow_negative_numbers = true, value_parser = count, help = tr!("help-mines"))]
    mines: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols", "mines", "seed"], help = tr!("help-board"))]
    board: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("help-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "RULE", ignore_case = true, help = tr!("help-first-click"))]
    first_click: Option<FirstClickOption>,
    #[arg(long, conflicts_with = "board", help = tr!("help-no-guess"))]
    no_guess: bool,
    #[arg(long, conflicts_with_all = ["level", "rows", "cols", "mines", "board", "seed", "no_guess"], help = tr!("help-code"))]
    code: Option<String>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LevelOption {
    Beginner,
    Intermediate,
    Expert,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FirstClickOption {
    Area,
    Safe,
}

/// The board that the options ask for, checked, and read if it is a file.
pub enum BoardChoice {
    Known(Arc<Layout>, Mode),
    Dealt { spec: Option<BoardSpec>, seed: Option<u64>, mode: Mode },
}

/// Where the boards come from, for a command that never reads the player's settings.
pub enum Boards {
    Dealt { table: Table, first_click: FirstClick, seed: u64 },
    Known(Arc<Layout>),
}

impl BoardOptions {
    /// What the options leave open gets its default.
    pub fn without_settings(&self) -> Result<Boards, Failure> {
        let (spec, seed, mode) = match self.choice()? {
            None => (None, None, Mode::Classic),
            Some(BoardChoice::Dealt { spec, seed, mode }) => (spec, seed, mode),
            Some(BoardChoice::Known(layout, _)) => return Ok(Boards::Known(layout)),
        };
        let table = Table { spec: spec.unwrap_or(Level::Beginner.spec()), mode };
        let seed = seed.unwrap_or_else(rand::random);
        Ok(Boards::Dealt { table, first_click: self.first_click().unwrap_or_default(), seed })
    }

    pub fn first_click(&self) -> Option<FirstClick> {
        self.first_click.map(|option| match option {
            FirstClickOption::Area => FirstClick::Area,
            FirstClickOption::Safe => FirstClick::Safe,
        })
    }

    /// `None` if no option asks for a new game.
    pub fn choice(&self) -> Result<Option<BoardChoice>, Failure> {
        if let Some(file) = &self.board {
            let layout = open_file(file)?
                .layout()
                .cloned()
                .ok_or_else(|| in_file(file, &tr!("no-board-in-it")))?;
            return Ok(Some(BoardChoice::Known(layout, Mode::Classic)));
        }
        if let Some(code) = &self.code {
            let (layout, mode) = formats::code::read(code)
                .map_err(|error| Failure::Usage(text::code_error(error)))?;
            return Ok(Some(BoardChoice::Known(layout.into(), mode)));
        }
        let spec = match (self.level, self.rows, self.cols, self.mines) {
            (Some(LevelOption::Beginner), ..) => Some(Level::Beginner.spec()),
            (Some(LevelOption::Intermediate), ..) => Some(Level::Intermediate.spec()),
            (Some(LevelOption::Expert), ..) => Some(Level::Expert.spec()),
            (None, Some(rows), Some(cols), Some(mines)) => Some(
                BoardSpec::new(rows, cols, mines)
                    .map_err(|error| Failure::Usage(text::spec_error(error)))?,
            ),
            _ => None,
        };
        let asked =
            spec.is_some() || self.seed.is_some() || self.first_click.is_some() || self.no_guess;
        let mode = if self.no_guess { Mode::NoGuess } else { Mode::Classic };
        Ok(asked.then_some(BoardChoice::Dealt { spec, seed: self.seed, mode }))
    }
}

impl BoardChoice {
    /// `usual` stands in where the options name no size. A seed must not depend on it, and gets Beginner.
    pub fn source(self, usual: BoardSpec) -> BoardSource {
        match self {
            Self::Known(layout, mode) => BoardSource::Known(layout, mode),
            Self::Dealt { spec, seed: None, mode } => {
                BoardSource::Random(Table { spec: spec.unwrap_or(usual), mode })
            }
            Self::Dealt { spec, seed: Some(seed), mode } => BoardSource::Seeded(
                Table { spec: spec.unwrap_or(Level::Beginner.spec()), mode },
                seed,
            ),
        }
    }
}

/// Any whole number, so that one far out of range is answered with the range like any other.
pub fn count(text: &str) -> Result<u64, String> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    // Chinese and Japanese input methods type full-width digits.
    let narrow = |symbol| {
        ('０'..='９')
            .zip('0'..='9')
            .find(|&(wide, _)| wide == symbol)
            .map_or(symbol, |(_, digit)| digit)
    };
    match text.trim().chars().map(narrow).collect::<String>().parse::<i64>() {
        Ok(number) => Ok(number.try_into().unwrap_or(0)),
        Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Ok(u64::MAX),
        Err(_) => Err(tr!("not-a-number", text = text.escape_debug().to_string())),
    }
}

/// A replay or a board. Text with no extension that we know is a board.
pub fn open_file(file: &Path) -> Result<Contents, Failure> {
    let bytes = read_file(file)?;
    let is_text = || !formats::decode(&bytes).0.contains('\0');
    let Some(format) = Format::of(file).or_else(|| is_text().then_some(Format::Text)) else {
        let formats = Format::ALL.map(|format| format!(".{}", format.extension())).join(" ");
        return Err(in_file(file, &tr!("unknown-format", formats = formats)));
    };
    format.read(&bytes).map_err(|error| in_file(file, &text::read_error(&error)))
}

/// `-` is standard input.
pub fn read_file(file: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if file == "-" {
        formats::read(std::io::stdin())
    } else {
        File::open(file).and_then(formats::read)
    };
    bytes.map_err(|error| Failure::Failed(text::file_error(file, &error)))
}

pub fn save_file(file: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_atomically(file, bytes).map_err(|error| {
        Failure::Failed(tr!("cannot-write", file = text::path(file), cause = text::cause(&error)))
    })
}

pub fn in_file(file: &Path, fault: &str) -> Failure {
    Failure::Failed(text::in_file(file, fault))
}
