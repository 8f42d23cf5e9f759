//! Constraint propagation: the fast deductions that need only one or two numbers.

mod constraints;
mod padded_grid;
mod pairs;

pub(crate) use constraints::{ConflictError, Constraints, Mark};
pub(crate) use padded_grid::{PaddedGrid, bits, count, for_each_set};
