//! A clock for file modification times that never runs backwards.

use std::time::{Instant, SystemTime};

/// Follows the wall clock, but never goes backwards. Journals are sorted by modification time, so a
/// later save must always get a later time.
#[derive(Clone, Copy)]
pub(super) struct SteadyClock {
    /// A time that this clock has reached, and the instant when it did so.
    reached: (SystemTime, Instant),
}

impl SteadyClock {
    pub fn new() -> Self {
        Self { reached: (wall_clock(), Instant::now()) }
    }

    /// Advances the clock to at least `time`, which may have been stored before the wall clock was
    /// put back.
    pub fn pass(&mut self, time: SystemTime) {
        self.reached = (time.max(self.now()), Instant::now());
    }

    pub fn now(&self) -> SystemTime {
        let (time, then) = self.reached;
        time.checked_add(then.elapsed()).unwrap_or(time).max(wall_clock())
    }
}

#[expect(clippy::disallowed_methods, reason = "it orders files, and times no game")]
fn wall_clock() -> SystemTime {
    SystemTime::now()
}
