//! File formats, one to a file. Readers parse; they do not judge play.

pub mod board;
mod file;
pub mod position;
pub mod record;
mod text_grid;

pub use file::{MAX_FILE_MIB, decode, read};
pub use text_grid::TextError;
