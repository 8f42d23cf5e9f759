//! Boards and positions as people write them. A text is split into signs, its rows are found among
//! its lines, and the signs that occur together say what each means.

mod blanks;
mod block;
mod bullets;
mod labels;
mod lines;
mod read;
mod reading;
mod rows;
mod signs;
mod total;

pub use read::{find_board, read, read_board, read_position};
pub use reading::{Found, Note, Place, Reading, TextError};
pub use signs::typed_tile;
