//! The terminal program: a file for each command.

mod autoplay;
mod boards;
pub mod command_line;
mod convert;
mod generate;
mod history;
mod json;
mod picture;
mod play;
mod review;
mod scores;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use self::json::write_json;
use crate::platform::{CommonOptions, ProgramError};
use crate::text::tr;

#[derive(Parser)]
#[command(name = "minesweeper-cli", version, propagate_version = true, about = tr!("help-cli"))]
struct Arguments {
    #[command(flatten)]
    common: CommonOptions,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("help-play"))]
    Play(play::Options),
    #[command(about = tr!("help-scores"))]
    Scores(scores::Options),
    #[command(about = tr!("help-generate"))]
    Generate(generate::Options),
    #[command(about = tr!("help-solve"))]
    Solve(solve::Options),
    #[command(about = tr!("help-history"))]
    History(history::Options),
    #[command(about = tr!("help-review"))]
    Review(review::Options),
    #[command(about = tr!("help-convert"))]
    Convert(convert::Options),
    #[command(about = tr!("help-autoplay"))]
    Autoplay(autoplay::Options),
}

/// Why a command stopped early.
enum CliError {
    Program(ProgramError),
    /// The terminal could not be read or written.
    Terminal(io::Error),
}

impl From<ProgramError> for CliError {
    fn from(failure: ProgramError) -> Self {
        Self::Program(failure)
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::Terminal(error)
    }
}

pub fn main() -> ExitCode {
    let Arguments { common, command } = crate::platform::parse();
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let done = match command {
        Command::Play(options) => play::run(&options, common.store(), out),
        Command::Scores(options) => scores::run(&options, common.store(), out),
        Command::Generate(options) => generate::run(&options, out),
        Command::Solve(options) => solve::run(&options, out),
        Command::History(options) => history::run(&options, common.store(), out),
        Command::Review(options) => review::run(&options, out),
        Command::Convert(options) => convert::run(&options),
        Command::Autoplay(options) => autoplay::run(&options, out),
    };
    let flushed = out.flush();
    match done.and(flushed.map_err(CliError::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError::Terminal(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(CliError::Terminal(error)) => {
            ProgramError::Failed(tr!("terminal-failed", cause = crate::text::cause(&error)))
                .report()
        }
        Err(CliError::Program(failure)) => failure.report(),
    }
}

/// Shows a share from 0 to 1 on a terminal, once the work has taken a moment, until it is dropped.
fn progress_bar() -> impl FnMut(f32) {
    const STEPS: f32 = 1000.0;
    let began = Instant::now();
    let mut bar = None;
    move |share| {
        if began.elapsed() > Duration::from_millis(200) {
            let style = || {
                ProgressStyle::with_template("{wide_bar} {percent:>3}%").expect("a fixed template")
            };
            bar.get_or_insert_with(|| ProgressBar::new(STEPS as u64).with_style(style()))
                .set_position((share * STEPS) as u64);
        }
    }
}
