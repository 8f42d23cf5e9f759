//! The engine of Minesweeper: boards, the rules, dealing, solving and replays. [`deal::start`],
//! [`solver::Solver`] and [`read_replay`] have examples, and `examples/` has a whole bot. What this
//! documentation shows keeps working in later releases.

// Part of the inner modules serves only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod board;
pub mod deal;
pub mod game;
pub mod solver;

#[doc(inline)]
pub use {
    formats::board::ParseLayoutError,
    formats::position::ParsePositionError,
    platform::replay_file::{ReadReplayError, read_replay},
    replay::Replay,
};

// What the two programs, the tests, the fuzzers and the benchmarks call. It is no part of the library's promise.
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod formats;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod stats;
#[doc(hidden)]
pub mod store;

mod input;
mod platform;
mod text;
