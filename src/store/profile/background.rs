use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use crate::store::{DataDir, StoreError};

/// Makes a write that can take long into one that keeps to the directory's timeout: it goes on
/// in the background, and is [`StoreError::Busy`] until a later try finds it done.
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
