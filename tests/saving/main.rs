//! A session and its data directory. Dropping a session without closing it stands for a crash.

#![allow(clippy::unwrap_used, reason = "a test may panic, in its helpers too")]

mod backups;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod growth;
mod history;
mod merging;
mod migration;
mod modes;
mod no_guess;
mod puzzles;
mod ranking;
mod records;
mod released;
mod released_2;
mod released_3;
mod resuming;
mod salvage;
mod scores;
mod surroundings;
mod unfinished;
