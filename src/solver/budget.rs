//! A limit on work that counts steps, not seconds, so that results repeat.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The work would take more steps, or more memory, than it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BudgetError;

/// Lets another thread stop work that is no longer wanted. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A step is about one multiplication and one addition.
#[derive(Debug)]
pub struct Budget {
    pub left: u64,
    cancel: Option<Cancel>,
}

impl Budget {
    pub fn new(steps: u64, cancel: Option<&Cancel>) -> Self {
        Self { left: steps, cancel: cancel.cloned() }
    }

    /// Takes the steps, or leaves the budget as it is for smaller jobs. Cancelled work has none.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), BudgetError> {
        let is_wanted = !self.cancel.as_ref().is_some_and(Cancel::is_set);
        self.left = self.left.checked_sub(steps).filter(|_| is_wanted).ok_or(BudgetError)?;
        Ok(())
    }

    /// Runs a job that may spend no more than `most`.
    pub fn lend<T>(&mut self, most: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(most);
        self.left -= kept;
        let result = job(self);
        self.left += kept;
        result
    }
}
