use std::rc::Rc;
use std::time::{Duration, Instant};

/// Monotonic time since some fixed moment.
#[derive(Clone)]
pub struct TimeSource(Rc<dyn Fn() -> Duration>);

impl TimeSource {
    pub fn new(now: impl Fn() -> Duration + 'static) -> Self {
        Self(Rc::new(now))
    }

    pub(super) fn now(&self) -> Duration {
        (self.0)()
    }

    pub fn system() -> Self {
        let origin = Instant::now();
        Self::new(move || origin.elapsed())
    }
}

/// Measures from the moment when a game's clock last started.
pub(super) struct Clock {
    source: TimeSource,
    /// That moment, and what the clock read then. `None` while it stands.
    started: Option<(Duration, u64)>,
}

impl Clock {
    pub fn new(source: TimeSource) -> Self {
        Self { source, started: None }
    }

    /// `None` while it stands.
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
