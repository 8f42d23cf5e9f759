//! Finds deductions from pairs of numbers.
//!
//! Take two numbers A and B that share cells, and suppose that A needs `n` more mines than B. If A
//! has exactly `n` unshared cells, they must all be mines, and B's unshared cells must all be safe.
//! Every two-number deduction has this form.

use super::constraints::{ConflictError, Constraints};
use super::padded_grid::{bits, count, pack};

/// For each place of the 5 by 5 square around a number, a mask of the number's neighbours that
/// also touch that place.
const SHARED: [u8; 25] = {
    let mut shared = [0; 25];
    let mut other = 0_usize;
    while other < 25 {
        let mut bit = 0_usize;
        while bit < 8 {
            let neighbour = bit + bit / 4;
            let (row, col) = (neighbour / 3 + 1, neighbour % 3 + 1);
            if row.abs_diff(other / 5) <= 1 && col.abs_diff(other % 5) <= 1 {
                shared[other] |= 1 << bit;
            }
            bit += 1;
        }
        other += 1;
    }
    shared
};

/// For each neighbour mask, the other places in the 5x5 square that touch at least one of those
/// neighbours.
const PARTNERS: [u32; 256] = {
    let mut partners = [0; 256];
    let mut index = 0;
    while index < 256 * 25 {
        let (mask, other) = (index / 25, index % 25);
        if other != 12 && SHARED[other] & mask as u8 != 0 {
            partners[mask] |= 1 << other;
        }
        index += 1;
    }
    partners
};

impl Constraints {
    /// Applies one- and two-number deductions until none are left.
    pub(in crate::solver) fn apply_pairs(&mut self) -> Result<(), ConflictError> {
        self.advance(usize::MAX).map(|_| ())
    }

    /// Processes at most `turns` numbers, singly and then in pairs. Returns true when no work is
    /// left, at which point the marks don't depend on the processing order.
    pub fn advance(&mut self, turns: usize) -> Result<bool, ConflictError> {
        for _ in 0..turns {
            if !self.read_next()? {
                let Some(place) = self.unpaired.pop_front() else {
                    return Ok(true);
                };
                self.pair_up(place as usize)?;
            }
        }
        Ok(false)
    }

    /// Returns a bitboard of the idle numbers in the 5x5 square whose top left is `corner`, using
    /// `ROW_BITS` bits per row.
    #[inline]
    pub(in crate::solver) fn idle_in_square<const ROW_BITS: usize>(&self, corner: usize) -> u64 {
        (0..5).fold(0, |numbers, row| {
            let mut bytes = [0; 8];
            bytes[..5].copy_from_slice(&self.idle[corner + row * self.padded.stride()..][..5]);
            numbers | pack(bytes) << (ROW_BITS * row)
        })
    }

    #[inline]
    fn pair_up(&mut self, place: usize) -> Result<(), ConflictError> {
        self.is_unpaired[place] = 0;
        let unknown = self.unknown[place];
        if unknown == 0 {
            return Ok(());
        }
        let stride = self.padded.stride();
        let corner = place - 2 * stride - 2;
        let numbers = self.idle_in_square::<5>(corner);
        for index in bits(numbers & u64::from(PARTNERS[usize::from(unknown)])) {
            let other = corner + index / 5 * stride + index % 5;
            let (ours, theirs) =
                (unknown & !SHARED[index], self.unknown[other] & !SHARED[24 - index]);
            let more = i16::from(self.need[place]) - i16::from(self.need[other]);
            let (most, least) = (i16::from(count(ours)), -i16::from(count(theirs)));
            if (least < more && more < most) | (more == 0 && ours | theirs == 0) {
                continue;
            }
            if more < least || more > most {
                return Err(ConflictError(place));
            }
            // Queue this number again, since it still has to be compared with its other partners
            // even if none of its own cells change.
            self.is_unpaired[place] = 1;
            self.unpaired.push_back(place as u32);
            self.settle_around(place, ours, more == most);
            self.settle_around(other, theirs, more != most);
            break;
        }
        Ok(())
    }
}
