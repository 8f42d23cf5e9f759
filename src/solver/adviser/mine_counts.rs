//! In how many of some layouts each cell is a mine.

use super::region::Cells;

/// Binary counters for all the cells at once: a word for each digit, the lowest first.
pub(super) struct MineCounts {
    digits: [Cells; u16::BITS as usize],
    used: usize,
}

impl MineCounts {
    /// Takes fewer than 65,536 layouts.
    #[inline]
    pub fn of(layouts: &[Cells]) -> Self {
        let mut counts = Self { digits: Default::default(), used: 0 };
        counts.used = (usize::BITS - layouts.len().leading_zeros()) as usize;
        for &layout in layouts {
            let mut carry = layout;
            for digit in &mut counts.digits[..counts.used] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        counts
    }

    /// The first of these cells that is a mine least often, and how often that is.
    #[inline]
    pub fn safest(&self, mut cells: Cells) -> Option<(usize, usize)> {
        let mut mines = 0;
        for digit in self.digits[..self.used].iter().rev() {
            let lower = cells & !digit;
            mines = 2 * mines + usize::from(lower == 0);
            cells = if lower == 0 { cells } else { lower };
        }
        (cells != 0).then(|| (cells.trailing_zeros() as usize, mines))
    }
}
