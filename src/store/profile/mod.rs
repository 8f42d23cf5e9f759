//! One player's stored data, as seen by one running instance of the program.

mod background;
mod changes;
mod games;
#[expect(clippy::module_inception, reason = "The file is named after the type that it holds.")]
mod profile;
mod results;

pub use games::LeftGames;
pub use profile::Profile;
