//! Readers and writers for board and replay formats, and the helpers that they share.
//!
//! Recordings from other programs are replayed under our own rules, because the results stored in
//! them can be wrong.

pub mod board;
pub mod code;
mod error;
mod file;
mod format;
mod limits;
pub mod link;
pub mod notation;
pub mod packed;
pub mod position;
mod recordings;
pub mod replay;
pub mod ron_lines;
pub mod salvage;
pub mod stored;

pub use error::{Cause, ContentError, Location, WriteError};
pub use file::{decode, read, write_atomically};
pub use format::{Contents, Format, ReadError};
pub use limits::{MAX_EVENTS, MAX_FILE_MIB, MAX_NAME_BYTES, MAX_OPENED, MAX_SET_GAMES};
pub use notation::TextError;
