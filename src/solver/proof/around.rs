//! Sets of the cells around one cell.

use std::ops::{BitAnd, Sub};

use crate::board::Cell;

/// An 8 by 8 square of bits, which leaves room to shift the set to a centre two cells away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Around(u64);

const SIDE: i32 = 8;
const MIDDLE: i32 = 3;

fn offset(from: Cell, to: Cell) -> i32 {
    (i32::from(to.row) - i32::from(from.row)) * SIDE + i32::from(to.col) - i32::from(from.col)
}

impl Around {
    pub fn insert(&mut self, centre: Cell, cell: Cell) {
        self.0 |= 1 << (MIDDLE * SIDE + MIDDLE + offset(centre, cell));
    }

    pub fn remove(&mut self, centre: Cell, cell: Cell) {
        self.0 &= !(1 << (MIDDLE * SIDE + MIDDLE + offset(centre, cell)));
    }

    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The same cells, as seen from another centre.
    pub fn moved(self, from: Cell, to: Cell) -> Self {
        Self(self.0.rotate_right(offset(from, to).rem_euclid(64) as u32))
    }

    /// In reading order.
    pub fn cells(self, centre: Cell) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
            bits &= bits - 1;
            let step = |from: u16, by: i32| (i32::from(from) + by - MIDDLE) as u16;
            Some(Cell::new(step(centre.row, bit / SIDE), step(centre.col, bit % SIDE)))
        })
    }
}

impl BitAnd for Around {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Around {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
