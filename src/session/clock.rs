//! The game clock, and the time source behind it, which tests can replace.

use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

/// A monotonic clock and a wall clock, each measured from its own fixed starting point.
#[derive(Clone)]
pub struct TimeSource {
    /// This clock may stop while the computer is asleep.
    monotonic: Rc<dyn Fn() -> Duration>,
    wall: Rc<dyn Fn() -> Duration>,
}

impl TimeSource {
    /// Uses one function for both clocks, so sleep is never detected.
    pub fn new(now: impl Fn() -> Duration + 'static) -> Self {
        let now = Rc::new(now);
        Self { monotonic: now.clone(), wall: now }
    }

    pub fn with_wall_clock(self, wall: impl Fn() -> Duration + 'static) -> Self {
        Self { wall: Rc::new(wall), ..self }
    }

    pub fn system() -> Self {
        let origin = Instant::now();
        Self::new(move || origin.elapsed())
            .with_wall_clock(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    pub(super) fn now(&self) -> Duration {
        (self.monotonic)()
    }

    /// How far the wall clock is ahead of the monotonic one. This grows while the computer sleeps.
    fn lag(&self) -> Duration {
        (self.wall)().saturating_sub(self.now())
    }
}

/// If the wall clock jumps by less than this, we assume that it was adjusted and the computer
/// didn't sleep.
const LEAST_SLEEP: Duration = Duration::from_secs(3);

/// A game's stopwatch.
pub(super) struct Clock {
    source: TimeSource,
    /// When the clock last started and what it read then, or `None` while it's stopped.
    started: Option<(Duration, u64)>,
    lag: Duration,
}

impl Clock {
    pub fn new(source: TimeSource) -> Self {
        Self { lag: source.lag(), source, started: None }
    }

    /// Whether the computer has slept since the last call.
    pub fn has_slept(&mut self) -> bool {
        let before = std::mem::replace(&mut self.lag, self.source.lag());
        self.lag > before + LEAST_SLEEP
    }

    /// Returns the elapsed time, or `None` while the clock is stopped.
    pub fn read_ms(&self) -> Option<u64> {
        let (since, read_then) = self.started?;
        Some(read_then.saturating_add(self.source.now().saturating_sub(since).as_millis() as u64))
    }

    pub fn keep_running_from(&mut self, time_ms: u64) {
        self.started.get_or_insert_with(|| (self.source.now(), time_ms));
    }

    pub fn stop(&mut self) {
        self.started = None;
    }
}
