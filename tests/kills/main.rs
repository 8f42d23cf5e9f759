//! Tests that kill the game at random moments. The `KILLS` environment variable sets how many
//! times.
//!
//! These tests have their own binary and run one at a time. Otherwise a child process spawned by
//! another test could briefly inherit their file locks.

// These tests read the journal of a running game, which file locks prevent on Windows.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test may panic, in its helpers too")]

#[path = "../common/mod.rs"]
mod common;
mod games;
mod imports;
mod lessons;
mod merges;
mod migrations;
#[allow(dead_code, reason = "the console's tests use the rest")]
#[path = "../console/program.rs"]
mod program;
#[allow(dead_code, reason = "the tests of saving use the rest")]
#[path = "../saving/released.rs"]
mod released;
#[allow(dead_code, reason = "the console's tests use the rest")]
#[path = "../console/work.rs"]
mod work;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rand::RngExt;

use crate::program::Running;

fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill_within(console: &mut Running, usual: Duration, chance: &mut impl RngExt) {
    let (began, wait) = (Instant::now(), usual.mul_f64(chance.random_range(0.0..1.2)));
    while began.elapsed() < wait {
        std::thread::yield_now();
    }
    console.0.kill().unwrap();
    console.0.wait().unwrap();
}
