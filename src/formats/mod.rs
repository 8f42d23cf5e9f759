//! File formats, one to a file. Readers parse; they do not judge play.

pub mod board;
pub mod code;
mod fault;
mod file;
mod format;
pub mod position;
pub mod record;
mod recordings;
pub mod replay;
mod text_grid;

pub use fault::{Fault, MAX_EVENTS, Misread, Whereabouts};
pub use file::{MAX_FILE_MIB, decode, read, write_atomically};
pub use format::{Contents, Format, Inexpressible, ReadError};
pub use text_grid::TextError;
