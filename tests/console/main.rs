//! `minesweeper-cli`, run as a process.

#[path = "../common/mod.rs"]
mod common;
mod play;
mod program;
mod scores;
mod usage;
