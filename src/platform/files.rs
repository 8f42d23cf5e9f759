//! The files that the player names.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::ProgramError;
use crate::formats::{self, Contents, Format, write_atomically};
use crate::store::{ImportRequest, Name};
use crate::text::{self, tr};

/// A replay or a board. Text with no extension that we know is a board.
pub fn open_file(file: &Path) -> Result<Contents, ProgramError> {
    let bytes = read_file(file)?;
    let is_text = || !formats::decode(&bytes).0.contains('\0');
    let Some(format) = Format::of(file).or_else(|| is_text().then_some(Format::Text)) else {
        let formats = Format::ALL.map(|format| format!(".{}", format.extension())).join(" ");
        return Err(in_file(file, &tr!("unknown-format", formats = formats)));
    };
    format
        .read_for(&bytes, text::language().language.as_str())
        .map_err(|error| in_file(file, &text::read_error(&error)))
}

pub fn import_request(paths: Vec<PathBuf>) -> ImportRequest {
    let unnamed = Name::new(&tr!("default-name")).expect("every catalogue has a short one");
    ImportRequest { paths, language: text::language().language.to_string(), unnamed }
}

/// `-` is standard input.
pub fn read_file(file: &Path) -> Result<Vec<u8>, ProgramError> {
    let bytes = if file == "-" {
        formats::read(io::stdin())
    } else {
        refuse_folder(file).and_then(|()| File::open(file)).and_then(formats::read)
    };
    bytes.map_err(|error| ProgramError::Failed(text::file_error(file, &error)))
}

pub fn save_file(file: &Path, bytes: &[u8]) -> Result<(), ProgramError> {
    (refuse_folder(file).and_then(|()| write_atomically(file, bytes)))
        .map_err(|error| ProgramError::Failed(text::save_error(file, &error)))
}

/// Windows would only say that access is denied.
fn refuse_folder(file: &Path) -> io::Result<()> {
    if file.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(()) }
}

pub fn in_file(file: &Path, fault: &str) -> ProgramError {
    ProgramError::Failed(text::in_file(file, fault))
}
