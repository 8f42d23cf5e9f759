//! `minesweeper-cli`, run as a process.

mod autoplay;
#[path = "../common/mod.rs"]
mod common;
mod generate;
mod history;
mod languages;
mod play;
mod program;
mod recordings;
mod review;
mod scores;
mod solve;
mod usage;
