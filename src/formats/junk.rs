//! Giving up on a file that is mostly junk.

use std::cell::Cell;

/// A parser that fails costs about the same on any line, so millions of short ones take seconds.
const MOST_FAILURES: usize = 10_000;
/// Every score and every result is longer than this, and so is never passed over.
const SHORT_BYTES: usize = 100;

/// Counts the records of a file that could not be read.
#[derive(Default)]
pub struct Junk(Cell<usize>);

impl Junk {
    pub fn count(&self) {
        self.0.set(self.0.get() + 1);
    }

    pub fn is_given_up(&self) -> bool {
        self.0.get() >= MOST_FAILURES
    }

    pub fn is_worth_parsing(&self, record: &str) -> bool {
        !self.is_given_up() || record.len() >= SHORT_BYTES
    }

    /// From the first line that is worth parsing, or the end. A NUL ends a line too.
    pub fn skip<'a>(&self, text: &'a str) -> &'a str {
        if !self.is_given_up() {
            return text;
        }
        let mut start = 0;
        while let Some(window) = text.as_bytes().get(start..start + SHORT_BYTES) {
            match window.iter().rposition(|byte| matches!(byte, b'\n' | 0)) {
                Some(end) => start += end + 1,
                None => return &text[start..],
            }
        }
        &text[text.len()..]
    }
}
