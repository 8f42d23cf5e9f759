//! The terminal program: a file for each command.

mod command_line;
mod picture;
mod play;
mod scores;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::options::{CommonOptions, Failure};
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
}

/// Why a command stopped early.
enum Stop {
    Failure(Failure),
    /// The terminal could not be read or written.
    Terminal(io::Error),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Terminal(error)
    }
}

pub fn main() -> ExitCode {
    let Arguments { common, command } = Arguments::parse();
    common.set_language();
    let out = &mut BufWriter::new(anstream::stdout().lock());
    let done = match command {
        Command::Play(options) => play::run(&options, common.store(), out),
        Command::Scores(options) => scores::run(&options, common.store(), out),
    };
    let flushed = out.flush();
    match done.and(flushed.map_err(Stop::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::Terminal(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Stop::Terminal(error)) => Failure::Failed(error.to_string()).report(),
        Err(Stop::Failure(failure)) => failure.report(),
    }
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
