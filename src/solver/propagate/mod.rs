//! Constraint propagation: what one number settles, and what two do.

mod constraints;
mod padded_grid;
mod pairs;

pub(crate) use constraints::{ConflictError, Constraints, Mark};
pub(crate) use padded_grid::{PaddedGrid, bits, count, for_each_set};
