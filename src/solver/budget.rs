//! Limits on the solver's work. They count steps rather than time, so results are reproducible.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The work would exceed its limit on steps or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BudgetError;

/// A cancellation flag that lets another thread stop the work. Clones share the same flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Requests cancellation.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether cancellation has been requested.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The number of steps that a calculation may still take. A step is roughly one multiplication and
/// one addition.
#[derive(Debug)]
pub struct Budget {
    pub left: u64,
    cancel: Option<Cancel>,
}

impl Budget {
    pub fn new(steps: u64, cancel: Option<&Cancel>) -> Self {
        Self { left: steps, cancel: cancel.cloned() }
    }

    /// Deducts `steps`. Fails if the work is cancelled or too few steps remain, in which case
    /// nothing is deducted and a smaller job can still run.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), BudgetError> {
        let is_wanted = !self.cancel.as_ref().is_some_and(Cancel::is_set);
        self.left = self.left.checked_sub(steps).filter(|_| is_wanted).ok_or(BudgetError)?;
        Ok(())
    }

    /// Runs `job` on this budget, but lets it spend at most `most` steps.
    pub fn lend<T>(&mut self, most: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(most);
        self.left -= kept;
        let result = job(self);
        self.left += kept;
        result
    }
}
