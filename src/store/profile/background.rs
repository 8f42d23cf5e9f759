//! Runs slow writes on a background thread, so that they don't block the window.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use crate::store::{DataDir, StoreError};

/// Wraps a slow write so that it respects the directory's timeout. The write runs on another
/// thread, and each call returns [`StoreError::Busy`] until it has finished.
pub fn in_background<T: Send + 'static>(
    write: impl Fn(&DataDir) -> Result<T, StoreError> + Send + Sync + 'static,
) -> impl FnMut(&DataDir) -> Result<T, StoreError> {
    let (write, mut running) = (Arc::new(write), None::<Receiver<_>>);
    move |dir| {
        let Some(timeout) = dir.timeout else { return write(dir) };
        let written = running.take().unwrap_or_else(|| {
            let ((sender, written), dir, write) =
                (mpsc::channel(), dir.in_background(None), Arc::clone(&write));
            std::thread::spawn(move || sender.send(write(&dir)));
            written
        });
        written.recv_timeout(timeout).unwrap_or_else(|error| {
            assert_eq!(error, RecvTimeoutError::Timeout, "the write panicked");
            running = Some(written);
            Err(StoreError::Busy)
        })
    }
}
