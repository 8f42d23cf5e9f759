//! Cells as places in one flat array, with a margin that spares every test for the board's edge.

use std::ops::Range;

use crate::board::{Cell, Grid};

/// Two numbers share a cell when they are up to two apart, so that is how far anything looks.
const MARGIN: usize = 2;

/// The places of a grid's cells. They run in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PaddedGrid {
    rows: usize,
    /// From a cell to the one below. A row's right margin is the next row's left.
    stride: usize,
}

impl PaddedGrid {
    pub fn of(grid: Grid) -> Self {
        Self { rows: usize::from(grid.rows()), stride: usize::from(grid.cols()) + MARGIN }
    }

    pub fn height(self) -> u16 {
        self.rows as u16
    }

    pub fn width(self) -> u16 {
        (self.stride - MARGIN) as u16
    }

    pub fn stride(self) -> usize {
        self.stride
    }

    /// The length of an array over this grid: whole words, for [`for_each_set`].
    pub fn len(self) -> usize {
        (self.body().end + self.body().start).next_multiple_of(64)
    }

    /// From the first cell to past the last, in whole vectors.
    pub fn body(self) -> Range<usize> {
        let first = MARGIN * self.stride + MARGIN;
        first..first + (self.rows * self.stride).next_multiple_of(32)
    }

    /// The places of each row.
    pub fn rows(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.rows).map(move |row| {
            let first = self.body().start + row * self.stride;
            first..first + self.stride - MARGIN
        })
    }

    #[inline]
    pub fn place(self, cell: Cell) -> usize {
        self.body().start + usize::from(cell.row) * self.stride + usize::from(cell.col)
    }

    #[inline]
    pub fn cell(self, place: usize) -> Cell {
        let (offset, stride) = ((place - self.body().start) as u32, self.stride as u32);
        Cell::new((offset / stride) as u16, (offset % stride) as u16)
    }

    /// The eight neighbours in reading order, which is also the order of the bits in a mask.
    #[inline]
    pub fn around(self, place: usize) -> [usize; 8] {
        let (above, below) = (place - self.stride, place + self.stride);
        [above - 1, above, above + 1, place - 1, place + 1, below - 1, below, below + 1]
    }

    /// The neighbours that a mask names.
    #[inline]
    pub fn masked(self, place: usize, mask: u8) -> impl Iterator<Item = usize> {
        let around = self.around(place);
        bits(mask.into()).map(move |bit| around[bit % 8])
    }

    /// Folds the neighbours of every cell, last first, in a loop that the compiler vectorises.
    #[inline]
    pub fn gather(self, from: &[u8], into: &mut [u8], fold: impl Fn(u8, u8) -> u8) {
        let into = &mut into[self.body()];
        let len = into.len();
        let [a, b, c, d, e, f, g, h] = self.around(self.body().start);
        let shifted = |first: usize| &from[first..][..len];
        let (a, b, c, d) = (shifted(a), shifted(b), shifted(c), shifted(d));
        let (e, f, g, h) = (shifted(e), shifted(f), shifted(g), shifted(h));
        for i in 0..len {
            let later = fold(fold(fold(h[i], g[i]), f[i]), e[i]);
            into[i] = fold(fold(fold(fold(later, d[i]), c[i]), b[i]), a[i]);
        }
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The number of cells in a mask. Baseline x86-64 has no instruction for it.
#[inline]
pub(crate) fn count(mask: u8) -> u8 {
    const COUNTS: [u8; 256] = {
        let mut counts = [0; 256];
        let mut mask = 0;
        while mask < 256 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask)]
}

/// Eight bytes that are each 0 or 1, as eight bits.
#[inline]
pub(crate) fn pack(bytes: [u8; 8]) -> u64 {
    u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// Visits the places whose flag is 1, without a branch for each that is 0.
#[inline]
pub(crate) fn for_each_set(flags: &[u8], mut visit: impl FnMut(usize)) {
    for (index, block) in flags.as_chunks::<64>().0.iter().enumerate() {
        let eights = block.as_chunks::<8>().0.iter().rev();
        let word = eights.fold(0, |word, &eight| word << 8 | pack(eight));
        bits(word).for_each(|bit| visit(index * 64 + bit));
    }
}
