use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

/// Two clocks, each since some fixed moment.
#[derive(Clone)]
pub struct TimeSource {
    /// It may stand while the computer sleeps.
    monotonic: Rc<dyn Fn() -> Duration>,
    wall: Rc<dyn Fn() -> Duration>,
}

impl TimeSource {
    /// For a computer that never sleeps.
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

    /// How far the wall clock is ahead. Sleep adds to it.
    fn lag(&self) -> Duration {
        (self.wall)().saturating_sub(self.now())
    }
}

/// A smaller gain of the wall clock is taken for a correction of it.
const LEAST_SLEEP: Duration = Duration::from_secs(3);

/// Measures from the moment when a game's clock last started.
pub(super) struct Clock {
    source: TimeSource,
    /// That moment, and what the clock read then. `None` while it stands.
    started: Option<(Duration, u64)>,
    lag: Duration,
}

impl Clock {
    pub fn new(source: TimeSource) -> Self {
        Self { lag: source.lag(), source, started: None }
    }

    /// Whether the computer has slept since this was last asked.
    pub fn has_slept(&mut self) -> bool {
        let before = std::mem::replace(&mut self.lag, self.source.lag());
        self.lag > before + LEAST_SLEEP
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
