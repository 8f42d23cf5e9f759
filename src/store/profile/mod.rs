//! Everything that is stored for one player, as one running copy of the game holds it.

mod background;
mod changes;
mod games;
mod queue;
mod results;

pub use games::LeftGames;
pub use queue::Profile;
