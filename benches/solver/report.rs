//! Timing helpers, and the report of which targets were met.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use crate::Fallible;

pub struct Report {
    with_peers: bool,
    failures: usize,
}

impl Report {
    pub fn new(with_peers: bool) -> Self {
        Self { with_peers, failures: 0 }
    }

    /// Runs a peer unless peers are disabled. A peer that fails to run is reported as a missed
    /// target.
    pub fn peer<T>(&mut self, run: impl FnOnce() -> Fallible<T>) -> Option<T> {
        let outcome = self.with_peers.then(run)?;
        outcome.map_err(|error| self.check(&format!("a peer did not run: {error}"), false)).ok()
    }

    pub fn check(&mut self, claim: &str, holds: bool) {
        self.failures += usize::from(!holds);
        println!("{claim}: {}", if holds { "met" } else { "MISSED" });
    }

    /// Checks that our time in seconds is at least `target` times faster than the peer's.
    pub fn race(&mut self, work: &str, ours: f64, peer: &str, theirs: Option<f64>, target: f64) {
        let ours_text = format!("{work}: {}", duration(ours));
        let Some(theirs) = theirs else {
            return println!("{ours_text}");
        };
        let ratio = theirs / ours;
        let claim =
            format!("{ours_text}, {peer} {}, {ratio:.1} times, target {target}", duration(theirs));
        self.check(&claim, ratio >= target);
    }

    pub fn finish(self) -> ExitCode {
        println!("\n{} missed", self.failures);
        ExitCode::from(u8::from(self.failures > 0))
    }
}

/// Runs `work` and returns the elapsed seconds along with its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)]
}
