//! `minesweeper-cli`, run as a process.

mod autoplay;
#[path = "../common/mod.rs"]
mod common;
mod generate;
mod play;
mod program;
mod scores;
mod solve;
mod usage;
