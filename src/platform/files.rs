//! The files that the player names.

use std::fs::File;
use std::path::Path;

use super::ProgramError;
use crate::formats::{self, Contents, Format, write_atomically};
use crate::text::{self, tr};

/// A replay or a board. Text with no extension that we know is a board.
pub fn open_file(file: &Path) -> Result<Contents, ProgramError> {
    let bytes = read_file(file)?;
    let is_text = || !formats::decode(&bytes).0.contains('\0');
    let Some(format) = Format::of(file).or_else(|| is_text().then_some(Format::Text)) else {
        let formats = Format::ALL.map(|format| format!(".{}", format.extension())).join(" ");
        return Err(in_file(file, &tr!("unknown-format", formats = formats)));
    };
    format.read(&bytes).map_err(|error| in_file(file, &text::read_error(&error)))
}

/// `-` is standard input.
pub fn read_file(file: &Path) -> Result<Vec<u8>, ProgramError> {
    let bytes = if file == "-" {
        formats::read(std::io::stdin())
    } else {
        File::open(file).and_then(formats::read)
    };
    bytes.map_err(|error| ProgramError::Failed(text::file_error(file, &error)))
}

pub fn save_file(file: &Path, bytes: &[u8]) -> Result<(), ProgramError> {
    write_atomically(file, bytes).map_err(|error| {
        ProgramError::Failed(tr!(
            "cannot-write",
            file = text::path(file),
            cause = text::cause(&error)
        ))
    })
}

pub fn in_file(file: &Path, fault: &str) -> ProgramError {
    ProgramError::Failed(text::in_file(file, fault))
}
