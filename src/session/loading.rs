//! Work that runs on its own thread, so that no frame has to wait for it.

use std::cell::{OnceCell, RefCell};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::solver::Cancel;

/// Most jobs finish within this time. Waiting for them avoids a frame that says "Loading".
const GRACE: Duration = Duration::from_millis(3);

type Waker = Arc<dyn Fn() + Send + Sync>;

thread_local!(static WAKER: RefCell<Waker> = RefCell::new(Arc::new(|| {})));

/// Sets the function to call when a job finishes. It applies to jobs that this thread starts from
/// now on, and to any jobs that those start.
pub fn on_job_done(wake: impl Fn() + Send + Sync + 'static) {
    WAKER.set(Arc::new(wake));
}

/// A value that is being computed in the background. Dropping it cancels the work.
pub struct Loading<T> {
    value: OnceCell<T>,
    /// The value from before a restart, which can be shown until the new one arrives.
    stale: Option<T>,
    result: Receiver<std::thread::Result<T>>,
    progress: Arc<Progress>,
    started: Instant,
}

/// Lets a job report its progress and check whether it has been cancelled.
#[derive(Default)]
pub struct Progress {
    pub cancel: Cancel,
    bits: AtomicU32,
}

impl Progress {
    /// Reports progress from 0 to 1, and returns `Break` if the job has been cancelled.
    pub fn report(&self, progress: f32) -> ControlFlow<()> {
        self.bits.store(progress.to_bits(), Ordering::Relaxed);
        if self.cancel.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The default has no job running, so its value never arrives.
impl<T> Default for Loading<T> {
    fn default() -> Self {
        let (value, stale, progress) = Default::default();
        Self { value, stale, progress, result: mpsc::channel().1, started: Instant::now() }
    }
}

impl<T: Send + 'static> Loading<T> {
    pub fn spawn(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (mut loading, (sender, result)) = (Self::default(), mpsc::channel());
        let (waker, progress) = (WAKER.with_borrow(Arc::clone), Arc::clone(&loading.progress));
        std::thread::spawn(move || {
            WAKER.set(Arc::clone(&waker));
            if sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(&progress)))).is_ok() {
                waker();
            }
        });
        loading.result = result;
        loading
    }

    /// Like `spawn`, but does the work immediately on this thread if `is_quick` is true.
    pub fn spawn_unless(
        is_quick: bool,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        if is_quick { Self::ready(work(&Progress::default())) } else { Self::spawn(work) }
    }

    pub fn ready(value: T) -> Self {
        let mut loading = Self::default();
        loading.value = value.into();
        loading
    }

    /// Waits up to `timeout` for the value. If the job panicked, the panic is resumed here.
    pub fn wait(&self, timeout: Duration) -> Option<&T> {
        if self.value.get().is_none()
            && let Ok(result) = self.result.recv_timeout(timeout)
        {
            self.value.get_or_init(|| result.unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        self.value.get()
    }

    pub fn get(&self) -> Option<&T> {
        self.wait(GRACE.saturating_sub(self.started.elapsed()))
    }

    /// Takes the value if it's ready. Later calls return `None`.
    pub fn take(&mut self) -> Option<T> {
        self.get()?;
        self.value.take()
    }

    /// Switches to the `next` job, and keeps the current value for [`Self::latest`].
    pub fn restart(&mut self, mut next: Self) {
        next.stale = self.value.take().or(self.stale.take());
        *self = next;
    }

    /// Returns the current value, or the one from before the restart if it isn't ready yet.
    pub fn latest(&self) -> Option<&T> {
        self.get().or(self.stale.as_ref())
    }

    pub fn latest_mut(&mut self) -> Option<&mut T> {
        self.get();
        self.value.get_mut().or(self.stale.as_mut())
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.bits.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Loading<T> {
    fn drop(&mut self) {
        self.progress.cancel.set();
    }
}

/// A job whose results arrive one at a time. Dropping it stops the work at the next result.
pub struct Stream<T> {
    pub job: Loading<()>,
    results: Receiver<T>,
}

impl<T: Send + 'static> Stream<T> {
    pub fn spawn(work: impl FnOnce(&dyn Fn(T) -> ControlFlow<()>) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let send =
            move |result| sender.send(result).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        Self { job: Loading::spawn(move |_| work(&send)), results }
    }

    /// Returns the results that have arrived since the last call, or passes on the job's panic.
    pub fn take(&self) -> impl Iterator<Item = T> {
        self.job.wait(Duration::ZERO);
        self.results.try_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_restart_stops_the_old_job_and_keeps_the_latest_value() {
        let (stopped, has_stopped) = mpsc::channel();
        let mut loading = Loading::spawn(move |progress| {
            while progress.report(0.0).is_continue() {}
            stopped.send(()).map_or("", |()| "old")
        });
        assert_eq!(loading.get(), None, "asking does not wait for the work");

        loading.restart(Loading::spawn(|_| "new"));
        has_stopped.recv().unwrap();
        assert_eq!(loading.wait(Duration::MAX), Some(&"new"));

        loading.restart(Loading::default());
        assert_eq!((loading.get(), loading.latest()), (None, Some(&"new")));
    }
}
