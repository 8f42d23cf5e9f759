//! The library's way to read a replay file.

use std::fs::File;
use std::io;
use std::path::Path;

use super::{Cause, ContentError, Contents, Format, Location, MAX_EVENTS, MAX_OPENED, ReadError};
use crate::replay::Replay;

/// Why a file gave no [`Replay`]. If it is damaged, the message names the byte, line or event.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadReplayError {
    /// The file could not be read, or is too large.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file's extension is not that of a replay.
    #[error("a replay's name ends in .ron, .evf, .avf, .rmv, .mvf or .rawvf")]
    UnknownFormat,
    /// The file is damaged, or beyond this release. The text says where and how, in English.
    #[error("{0}")]
    Content(String),
}

/// Reads a replay in the format that its extension names: `ron`, `evf`, `avf`, `rmv`, `mvf` or `rawvf`.
///
/// ```
/// let replay = minesweeper::read_replay("tests/released/1/replays/3bc49b617048e5b6.ron")?;
/// assert!(replay.game.status().is_over());
/// println!("{} took {} ms", replay.player, replay.game.time_ms());
/// # Ok::<(), minesweeper::ReadReplayError>(())
/// ```
pub fn read_replay(path: impl AsRef<Path>) -> Result<Replay, ReadReplayError> {
    let format = Format::of(path.as_ref()).ok_or(ReadReplayError::UnknownFormat)?;
    match format.read(&super::read(File::open(path)?)?) {
        Ok(Contents::Replay(replay)) => Ok(*replay),
        Ok(Contents::Board(_)) | Err(ReadError::Text(_) | ReadError::Content(Format::Mbf, _)) => {
            Err(ReadReplayError::UnknownFormat)
        }
        Err(ReadError::Content(_, error)) => Err(ReadReplayError::Content(in_english(error))),
    }
}

fn in_english(ContentError { at, cause }: ContentError) -> String {
    let at = match at {
        Location::Byte(number) => format!("byte {number}"),
        Location::Line(number) => format!("line {number}"),
        Location::Event(number) => format!("event {number}"),
    };
    match cause {
        Cause::CutOff => format!("{at}: the file is cut off"),
        Cause::Foreign => format!("{at}: this cannot stand in the format"),
        Cause::Newer => format!("{at}: the file is from a newer release"),
        Cause::Unknown(name) => format!("{at}: this release does not know `{name}`"),
        Cause::Spec(error) => format!("{at}: {error}"),
        Cause::MineOffBoard => format!("{at}: a mine is off the board"),
        Cause::MineTwice => format!("{at}: a mine is listed twice"),
        Cause::OtherRules => format!("{at}: the game was played under other rules"),
        Cause::TooManyEvents => format!("{at}: more than {MAX_EVENTS} events"),
        Cause::TooManyOpened => format!("{at}: more than {MAX_OPENED} cells are opened"),
        Cause::Syntax(words) => format!("{at}: {words}"),
    }
}
