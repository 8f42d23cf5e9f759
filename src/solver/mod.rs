//! Reasoning over what a player can see: which cells are certain, and the odds of the rest.
//!
//! [`Solver`] has an example. Nothing here knows where the mines are, or reads a clock.
//! A later release may estimate, guess and break ties differently, and count its steps otherwise.

mod adviser;
mod analysis;
#[doc(hidden)]
mod budget;
mod count;
#[doc(hidden)]
pub mod proof;
mod propagate;
mod sample;
mod solve;
mod surroundings;
mod verdict;

pub use adviser::{Adviser, Guess, Why};
#[doc(hidden)]
pub use adviser::{Part, training};
pub use analysis::{Analysis, Contradiction, Odds};
#[doc(hidden)]
pub use budget::Cancel;
pub(crate) use budget::{Budget, BudgetError};
pub use proof::{By, Proof, Step};
pub(crate) use propagate::{Constraints, Mark, PaddedGrid, bits};
pub use solve::Solver;
pub(crate) use surroundings::Surroundings;
pub(crate) use verdict::Assessment;
#[doc(hidden)]
pub use {sample::SampleError, sample::Sampler, sample::Wanted, verdict::Verdict};
