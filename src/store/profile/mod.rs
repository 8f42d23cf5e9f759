//! One player's stored data, as seen by one running instance of the program.

mod background;
mod changes;
mod games;
mod queue;
mod results;

pub use games::LeftGames;
pub use queue::Profile;
