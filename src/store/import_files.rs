//! Finds the recordings among files and folders, and reads them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use walkdir::WalkDir;

use super::{DataDir, StoreError};
use crate::formats::{Contents, Format, MAX_FILE_MIB, ReadError};
use crate::replay::Replay;

/// Why a file gave no game.
#[derive(Debug)]
pub enum RecordingError {
    Io(io::Error),
    Unreadable(ReadError),
    /// A board, or a kind of file that we do not know.
    NoRecording,
    /// It stops before a win or a loss.
    Unfinished,
}

pub struct FoundFile {
    pub path: PathBuf,
    /// Chosen by itself, and not with its folder.
    is_named: bool,
    format: Result<Format, RecordingError>,
}

impl DataDir {
    /// In order of name. In a folder, other kinds of file are passed over, and links are followed.
    pub(super) fn find_recordings(&self, chosen: &[PathBuf]) -> Result<Vec<FoundFile>, StoreError> {
        let mut found = Vec::new();
        for root in chosen {
            let mut within = Vec::new();
            for entry in WalkDir::new(root).follow_links(true) {
                self.check_cancel()?;
                within.extend(match entry {
                    Ok(entry) if entry.file_type().is_dir() => None,
                    Ok(entry) => {
                        // A pipe would never end.
                        let format =
                            format_of(entry.path()).filter(|_| entry.file_type().is_file());
                        let is_named = entry.depth() == 0;
                        (is_named || format.is_some()).then(|| FoundFile {
                            path: entry.into_path(),
                            is_named,
                            format: format.ok_or(RecordingError::NoRecording),
                        })
                    }
                    Err(error) => unreachable_entry(error, root),
                });
            }
            within.sort_unstable_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
            found.append(&mut within);
        }
        Ok(found)
    }
}

fn format_of(path: &Path) -> Option<Format> {
    Format::of(path).filter(|format| format.holds_replays())
}

/// A link that leads back up, or to nothing that would have been a recording, hides no game.
fn unreachable_entry(error: walkdir::Error, root: &Path) -> Option<FoundFile> {
    let (path, is_named) = (error.path().unwrap_or(root).to_owned(), error.depth() == 0);
    let error = error.into_io_error()?;
    let matters = is_named || error.kind() != io::ErrorKind::NotFound || format_of(&path).is_some();
    matters.then_some(FoundFile { path, is_named, format: Err(RecordingError::Io(error)) })
}

impl FoundFile {
    /// The replay with the time when its file was last changed, or `None` for a file that is passed over.
    pub fn read(
        self,
        language: &str,
    ) -> (PathBuf, Result<Option<(Replay, Timestamp)>, RecordingError>) {
        let read = self.format.and_then(|format| {
            let (bytes, changed) = read_file(&self.path).map_err(RecordingError::Io)?;
            match format.read_for(&bytes, language) {
                Ok(Contents::Replay(replay)) => Ok(Some((*replay, changed))),
                Ok(Contents::Board(_)) => Err(RecordingError::NoRecording),
                Err(ReadError::OtherRon) if !self.is_named => Ok(None),
                Err(error) => Err(RecordingError::Unreadable(error)),
            }
        });
        (self.path, read)
    }
}

fn read_file(path: &Path) -> io::Result<(Vec<u8>, Timestamp)> {
    let mut file = File::open(path)?;
    let found = file.metadata()?;
    if found.len() > MAX_FILE_MIB << 20 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = vec![0; found.len() as usize];
    file.read_exact(&mut bytes)?;
    Ok((bytes, found.modified()?.try_into().unwrap_or_else(|_| Timestamp::now())))
}
