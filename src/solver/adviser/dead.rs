//! Dead cells: those that can show only one number, so that opening them tells nothing new.

use super::hypothesis::Hypothesis;
use crate::solver::propagate::bits;

/// A square of 7 by 7 around the cell, as bits, holds all that the numbers near it touch.
const ROW_BITS: usize = 8;
const CENTRE: u64 = 1 << (3 * ROW_BITS + 3);

/// A mask of neighbours as bits of the square, for a cell at this row and column of its inner 5 by 5.
#[inline]
fn spread(mask: u8, row: usize, col: usize) -> u64 {
    let mask = u64::from(mask);
    let beside = (mask >> 3 & 1) | (mask >> 2 & 4);
    ((mask & 7) | beside << ROW_BITS | (mask >> 5) << (2 * ROW_BITS)) << (row * ROW_BITS + col)
}

impl Hypothesis {
    /// Whether numbers nearby already count the cell's unknown neighbours, each exactly once.
    /// That is quick to see, and is how nearly all dead cells arise.
    pub fn looks_dead(&self, place: usize) -> bool {
        let constraints = &self.constraints;
        let mut uncounted = spread(constraints.unknown_around(place), 2, 2);
        let stride = constraints.padded.stride();
        let corner = place - 2 * stride - 2;
        // Once a hypothesis is counted, every number with an unknown neighbour is idle.
        let numbers = constraints.idle_in_square::<ROW_BITS>(corner);
        for (row, col) in bits(numbers).map(|bit| (bit / ROW_BITS, bit % ROW_BITS)) {
            let near = corner + row * stride + col;
            let counted = spread(constraints.unknown_around(near), row, col) & !CENTRE;
            if counted & !uncounted == 0 {
                uncounted &= !counted;
            }
        }
        uncounted == 0
    }
}
