use std::path::PathBuf;

use super::Stop;
use crate::formats::Format;
use crate::program::{Failure, open_file, save_file};
use crate::text::tr;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!("help-replay"))]
    from: PathBuf,
    #[arg(help = tr!("help-to"))]
    to: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Stop> {
    let format = Format::of(&options.to)
        .filter(|format| format.is_writable())
        .ok_or_else(|| Failure::Usage(tr!("cannot-write-format")))?;
    let bytes = format
        .write(&open_file(&options.from)?)
        .map_err(|why| Failure::Failed(crate::text::inexpressible(format, why)))?;
    Ok(save_file(&options.to, &bytes)?)
}
