use std::time::{Instant, SystemTime};

/// The wall clock, except that it never goes back. Games are told apart by which was saved last.
#[derive(Clone, Copy)]
pub(super) struct SteadyClock {
    /// A time that has been reached, and when.
    reached: (SystemTime, Instant),
}

impl SteadyClock {
    pub fn new() -> Self {
        Self { reached: (wall_clock(), Instant::now()) }
    }

    /// Takes in a time that was written earlier, perhaps before the wall clock was put back.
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
