use std::path::PathBuf;

use super::CliError;
use crate::formats::Format;
use crate::platform::{ProgramError, open_file, save_file};
use crate::text::tr;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!("help-replay"))]
    from: PathBuf,
    #[arg(help = tr!("help-to"))]
    to: PathBuf,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let format = Format::of(&options.to)
        .filter(|format| format.is_writable())
        .ok_or_else(|| ProgramError::Usage(tr!("cannot-write-format")))?;
    let bytes = format
        .write(&open_file(&options.from)?)
        .map_err(|why| ProgramError::Failed(crate::text::write_error(format, why)))?;
    Ok(save_file(&options.to, &bytes)?)
}
