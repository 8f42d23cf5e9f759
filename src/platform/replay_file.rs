//! The library's way to read a replay file.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::formats::{self, Contents, Format, ReadError};
use crate::replay::Replay;

/// Why a file gave no [`Replay`]. If it is damaged, the message names the byte, line or event.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadReplayError {
    /// The file could not be read, or is too large.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file's extension is not that of a replay.
    #[error("a replay's file name must end in .ron, .msr, .evf, .avf, .rmv, .mvf or .rawvf")]
    UnknownFormat,
    /// The file is damaged, or beyond this release. The text says where and how, in English.
    #[error("{0}")]
    Content(String),
}

/// Reads a replay in the format that its extension names: `ron`, `msr`, `evf`, `avf`, `rmv`, `mvf` or `rawvf`.
///
/// ```
/// let replay = minesweeper::read_replay("tests/released/1/replays/3bc49b617048e5b6.ron")?;
/// assert!(replay.game.status().is_over());
/// println!("{} took {} ms", replay.player, replay.game.time_ms());
/// # Ok::<(), minesweeper::ReadReplayError>(())
/// ```
pub fn read_replay(path: impl AsRef<Path>) -> Result<Replay, ReadReplayError> {
    let format = Format::of(path.as_ref()).ok_or(ReadReplayError::UnknownFormat)?;
    match format.read(&formats::read(File::open(path)?)?) {
        Ok(Contents::Replay(replay)) => Ok(*replay),
        Ok(Contents::Board(_)) | Err(ReadError::Text(_) | ReadError::Content(Format::Mbf, _)) => {
            Err(ReadReplayError::UnknownFormat)
        }
        Err(error) => Err(ReadReplayError::Content(crate::text::read_error(&error))),
    }
}
