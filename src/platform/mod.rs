//! What the two programs share: their options, the files that those name, and how they fail.

mod board_options;
mod common_options;
mod error;
mod files;

pub use board_options::{BoardChoice, BoardOptions};
pub use common_options::{CommonOptions, parse};
pub use error::{ProgramError, warn};
pub use files::{in_file, open_file, read_file, save_file};
