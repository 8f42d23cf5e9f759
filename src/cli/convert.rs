//! The `convert` command, which writes a replay or a board in another format.

use std::path::{Path, PathBuf};

use super::CliError;
use crate::board::CellMap;
use crate::formats::{Contents, Format};
use crate::game::Game;
use crate::platform::{ProgramError, in_file, open_file, read_file, save_file};
use crate::text::tr;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!("help-replay"))]
    from: PathBuf,
    #[arg(help = tr!("help-to"))]
    to: PathBuf,
    #[arg(long, help = tr!("help-force"))]
    force: bool,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let format = Format::of(&options.to)
        .filter(|format| format.is_writable())
        .ok_or_else(|| ProgramError::Usage(tr!("cannot-write-format")))?;
    let contents = open_file(&options.from)?;
    let bytes = format
        .write(&contents)
        .map_err(|why| ProgramError::Failed(crate::text::write_error(format, why)))?;
    if !options.force && holds_something_else(&options.to, format, &contents) {
        return Err(in_file(&options.to, &tr!("convert-would-replace")).into());
    }
    Ok(save_file(&options.to, &bytes)?)
}

/// Returns whether overwriting the file would destroy a different game or board, or data that we
/// can't read.
fn holds_something_else(file: &Path, format: Format, new: &Contents) -> bool {
    if !file.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        return false;
    }
    let Some(old) = read_file(file).ok().and_then(|bytes| format.read(&bytes).ok()) else {
        return true;
    };
    // Formats store different details, so only compare the ones that they all preserve.
    let mines = |contents: &Contents| {
        contents.layout().map(|layout| CellMap::from_fn(layout.grid(), |cell| layout.is_mine(cell)))
    };
    let progress = |game: &Game| (game.time_ms(), game.opened().len());
    mines(&old) != mines(new)
        || matches!((&old, new), (Contents::Replay(old), Contents::Replay(new))
            if progress(&old.game) != progress(&new.game))
}
