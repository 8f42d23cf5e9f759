//! rfd answers a missing file dialog as it does Cancel, and tells them apart only in its log.

use std::cell::Cell;

use log::{Level, LevelFilter, Log, Metadata, Record};

thread_local!(static FAILED: Cell<bool> = const { Cell::new(false) });

/// Neither a portal nor zenity is there.
pub struct NoDialogError;

/// The answer of a dialog that `ask` shows on this thread.
pub fn checked<T>(ask: impl FnOnce() -> T) -> Result<T, NoDialogError> {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(LevelFilter::Error);
    }
    let answer = ask();
    if FAILED.take() { Err(NoDialogError) } else { Ok(answer) }
}

struct Listener;

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.level() == Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &Record<'_>) {
        // zenity is the last thing that it tries.
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            FAILED.set(true);
        }
    }

    fn flush(&self) {}
}
