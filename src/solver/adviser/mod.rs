//! Choosing a guess: not the safest cell, but the one most likely to win the game.

mod advise;
mod candidates;
mod endgame;
mod features;
mod fifty_fifty;
mod fingerprint;
mod guess;
mod hypothesis;
mod look_ahead;
mod mine_counts;
mod neighbourhood;
mod network;
mod pocket;
mod region;
mod survey;
mod swap;
mod train;

pub use advise::{Adviser, Part};
pub use guess::{Guess, Why};
pub use train::train;
