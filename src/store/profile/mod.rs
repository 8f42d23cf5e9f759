//! All that is stored for one player, as one running copy of the game holds it.

mod background;
mod documents;
mod games;
mod queue;
mod results;

pub use games::{LeftGames, MOST_UNFINISHED};
pub use queue::Profile;
