//! A limit on work that counts steps, not seconds, so that results repeat.

/// The work would take more steps, or more memory, than it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BudgetError;

/// The steps that are left. A step is about one multiplication and one addition.
#[derive(Debug)]
pub(crate) struct Budget(pub u64);

impl Budget {
    /// Takes the steps, or leaves the budget as it is for smaller jobs.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), BudgetError> {
        self.0 = self.0.checked_sub(steps).ok_or(BudgetError)?;
        Ok(())
    }

    /// Runs a job that may spend no more than `most`.
    pub fn lend<T>(&mut self, most: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.0.saturating_sub(most);
        self.0 -= kept;
        let result = job(self);
        self.0 += kept;
        result
    }
}
