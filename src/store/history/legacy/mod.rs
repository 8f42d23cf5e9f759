//! Reads the files of releases 1 and 2 as facts. No other code knows about those files.
//!
//! The same files always give the same facts. A migration can therefore be repeated after a kill,
//! and two copies of an old directory can be migrated separately and merged later.

mod files;
mod imports;
mod results;
mod topics;

pub use files::is_old_file;
pub use topics::Topic;
