//! Spots, without playing, the commonest 50/50s that no number can ever resolve.
//!
//! A mine can trade places with the safe cell beside it, and two mines on one diagonal of a square
//! with the safe cells on the other. If only mines would notice, the layout needs a guess. That
//! rules out half of all Expert boards for a small part of what playing them costs.

use crate::board::Cell;
use crate::solver::PaddedGrid;

pub(super) struct FiftyFifties {
    padded: PaddedGrid,
    /// 1 off the board.
    outside: Vec<u8>,
    /// 1 for each cell but the start.
    covered: Vec<u8>,
    /// 1 where no number can show.
    silent: Vec<u8>,
}

impl FiftyFifties {
    pub fn new(padded: PaddedGrid, start: Cell) -> Self {
        let mut covered = vec![0; padded.len()];
        padded.rows().for_each(|row| covered[row].fill(1));
        let outside: Vec<u8> = covered.iter().map(|inside| inside ^ 1).collect();
        covered[padded.place(start)] = 0;
        Self { padded, silent: outside.clone(), outside, covered }
    }

    /// Whether these mines, 1 at each one's place, form any.
    pub fn any_in(&mut self, mines: &[u8]) -> bool {
        for (silent, (mine, outside)) in self.silent.iter_mut().zip(mines.iter().zip(&self.outside))
        {
            *silent = mine | outside;
        }
        let (right, down) = (1, self.padded.stride());
        self.any_pair(mines, right, down)
            || self.any_pair(mines, down, right)
            || self.any_square(mines)
    }

    fn any_pair(&self, mines: &[u8], along: usize, across: usize) -> bool {
        let (first, len) = (self.padded.body().start, self.padded.body().len());
        let [a, b] = [first, first + along].map(|at| &mines[at..][..len]);
        let [c, d] = [first, first + along].map(|at| &self.covered[at..][..len]);
        let line = |at: usize| [at - across, at, at + across].map(|at| &self.silent[at..][..len]);
        let ([e, f, g], [h, j, k]) = (line(first - along), line(first + 2 * along));
        let found =
            |i: usize| (a[i] ^ b[i]) & c[i] & d[i] & e[i] & f[i] & g[i] & h[i] & j[i] & k[i];
        // Without a branch, so that the compiler vectorises it.
        (0..len).fold(0, |any, i| any | found(i)) != 0
    }

    fn any_square(&self, mines: &[u8]) -> bool {
        let (first, len) = (self.padded.body().start, self.padded.body().len());
        let down = self.padded.stride();
        let corners =
            |at: usize, side: usize| [at, at + side, at + side * down, at + side * down + side];
        let [a, b, c, d] = corners(first, 1).map(|at| &mines[at..][..len]);
        let [e, f, g, h] = corners(first, 1).map(|at| &self.covered[at..][..len]);
        let [j, k, l, m] = corners(first - down - 1, 3).map(|at| &self.silent[at..][..len]);
        let diagonal = |i: usize| (a[i] ^ b[i]) & (a[i] ^ c[i]) & (b[i] ^ d[i]);
        let found = |i: usize| diagonal(i) & e[i] & f[i] & g[i] & h[i] & j[i] & k[i] & l[i] & m[i];
        (0..len).fold(0, |any, i| any | found(i)) != 0
    }
}
