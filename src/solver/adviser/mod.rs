//! Choosing a guess: not the safest cell, but the one most likely to win the game.

mod advise;
mod candidates;
mod cost;
mod dead;
mod endgame;
mod fifty_fifty;
mod fingerprint;
mod guess;
mod hypothesis;
mod look_ahead;
mod mine_counts;
mod pocket;
mod potential;
mod region;
mod swap;

pub use advise::{Adviser, Part};
pub use guess::{Guess, Why};
