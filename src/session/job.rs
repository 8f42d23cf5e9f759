//! Long work, off the thread that draws.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::solver::Cancel;

/// Called from a job's thread when it has finished.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Work on a thread of its own. Dropping it asks the work to stop.
pub struct Job<T> {
    result: Receiver<std::thread::Result<T>>,
    progress: Arc<Progress>,
}

/// What a job and its work tell each other meanwhile.
#[derive(Default)]
pub struct Progress {
    pub cancel: Cancel,
    bits: AtomicU32,
}

impl Progress {
    /// Says how far the work is, from 0 to 1, and learns whether it is still wanted.
    pub fn report(&self, progress: f32) -> ControlFlow<()> {
        self.bits.store(progress.to_bits(), Ordering::Relaxed);
        if self.cancel.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let (waker, reported) = (Arc::clone(waker), Arc::clone(&progress));
        std::thread::spawn(move || {
            if sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(&reported)))).is_ok() {
                waker();
            }
        });
        Self { result, progress }
    }

    /// The result, once, if it comes within `timeout`. A panic is passed on, and not waited out for ever.
    pub fn finished(&self, timeout: Duration) -> Option<T> {
        Some(
            self.result
                .recv_timeout(timeout)
                .ok()?
                .unwrap_or_else(|cause| panic::resume_unwind(cause)),
        )
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.bits.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel.set();
    }
}

/// A job whose results come one at a time. Dropping it stops the work at the next one.
pub struct Stream<T> {
    job: Job<()>,
    results: Receiver<T>,
}

impl<T: Send + 'static> Stream<T> {
    pub fn spawn(
        waker: &Waker,
        work: impl FnOnce(&dyn Fn(T) -> ControlFlow<()>) + Send + 'static,
    ) -> Self {
        let (sender, results) = mpsc::channel();
        let send =
            move |result| sender.send(result).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        Self { job: Job::spawn(waker, move |_| work(&send)), results }
    }

    pub fn wait_for_all(&self, timeout: Duration) {
        self.job.finished(timeout);
    }

    /// Those that have come since the last call.
    pub fn take(&self) -> impl Iterator<Item = T> {
        self.results.try_iter()
    }
}

/// The answer to a question that keeps changing. It is only ever given for the question it answers.
pub struct Query<Key, T> {
    running: Option<(Key, Job<T>)>,
    answered: Option<(Key, T)>,
}

impl<Key, T> Default for Query<Key, T> {
    fn default() -> Self {
        Self { running: None, answered: None }
    }
}

impl<Key: Copy + PartialEq, T: Send + 'static> Query<Key, T> {
    pub fn get(&self, key: Key) -> Option<&T> {
        self.answered.as_ref().filter(|(answered, _)| *answered == key).map(|(_, answer)| answer)
    }

    pub fn set(&mut self, key: Key, answer: T) {
        (self.answered, self.running) = (Some((key, answer)), None);
    }

    pub fn is_working(&self) -> bool {
        self.running.is_some()
    }

    /// Stops any work on an answer.
    pub fn cancel(&mut self) {
        self.running = None;
    }

    /// Works towards the answer for `key`, and stops the work on any other.
    pub fn work_on<Work>(
        &mut self,
        key: Key,
        waker: &Waker,
        timeout: Duration,
        prepare: impl Fn() -> Work,
    ) where
        Work: FnOnce(&Progress) -> T + Send + 'static,
    {
        if self.get(key).is_none() {
            self.running.take_if(|(asked, _)| *asked != key);
            let (_, job) = self.running.get_or_insert_with(|| (key, Job::spawn(waker, prepare())));
            if let Some(answer) = job.finished(timeout) {
                self.set(key, answer);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outdated_question_is_stopped_and_its_answer_never_given() {
        let (waker, (stopped, has_stopped)): (Waker, _) = (Arc::new(|| {}), mpsc::channel());
        let mut query = Query::default();
        query.work_on(1, &waker, Duration::ZERO, || {
            let stopped = stopped.clone();
            move |progress: &Progress| {
                while progress.report(0.0).is_continue() {}
                stopped.send(()).map_or("", |()| "old")
            }
        });
        assert_eq!(query.get(1), None, "asking does not wait for the work");
        query.work_on(2, &waker, Duration::MAX, || |_: &Progress| "new");
        has_stopped.recv().unwrap();
        assert_eq!((query.get(1), query.get(2)), (None, Some(&"new")));
    }
}
