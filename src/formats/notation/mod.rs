//! Boards and positions as people write them. A text is split into signs, its rows are found among
//! its lines, and the signs that occur together say what each means.

mod blanks;
mod block;
mod bullets;
mod error;
mod labels;
mod lines;
mod meaning;
mod read;
mod reading;
mod rows;
mod signs;
mod total;

pub use error::{Place, TextError};
pub use read::{find_board, read, read_board, read_position};
pub use reading::{Found, Note, Reading};
pub use signs::typed_tile;
