//! Long work, off the thread that draws.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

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
    cancelled: AtomicBool,
    bits: AtomicU32,
}

impl Progress {
    /// Says how far the work is, from 0 to 1, and learns whether it is still wanted.
    pub fn report(&self, progress: f32) -> std::ops::ControlFlow<()> {
        self.bits.store(progress.to_bits(), Ordering::Relaxed);
        if self.cancelled.load(Ordering::Relaxed) {
            std::ops::ControlFlow::Break(())
        } else {
            std::ops::ControlFlow::Continue(())
        }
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

    /// The result, once, if it comes within `patience`. A panic is passed on, and not waited out for ever.
    pub fn finished(&self, patience: Duration) -> Option<T> {
        Some(
            self.result
                .recv_timeout(patience)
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
        self.progress.cancelled.store(true, Ordering::Relaxed);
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

    /// Works towards the answer for `key`. Outdated work is left to end first, so that fast play on
    /// a hard position cannot pile up threads and their memory.
    pub fn pursue<Work>(
        &mut self,
        key: Key,
        waker: &Waker,
        patience: Duration,
        prepare: impl Fn() -> Work,
    ) where
        Work: FnOnce(&Progress) -> T + Send + 'static,
    {
        while self.get(key).is_none() {
            let (asked, job) =
                self.running.get_or_insert_with(|| (key, Job::spawn(waker, prepare())));
            let Some(answer) = job.finished(patience) else { return };
            self.answered = Some((*asked, answer));
            self.running = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn an_answer_to_an_outdated_question_is_never_given() {
        let (waker, gate): (Waker, _) = (Arc::new(|| {}), Arc::new(Barrier::new(2)));
        let mut query = Query::default();
        query.pursue(1, &waker, Duration::ZERO, || {
            let gate = Arc::clone(&gate);
            move |_: &Progress| {
                gate.wait();
                "old"
            }
        });
        query.pursue(2, &waker, Duration::ZERO, || |_: &Progress| "new");
        assert_eq!(query.get(2), None, "asking does not wait for the work");
        gate.wait();
        query.pursue(2, &waker, Duration::MAX, || |_: &Progress| "new");
        assert_eq!((query.get(1), query.get(2)), (None, Some(&"new")));
    }
}
