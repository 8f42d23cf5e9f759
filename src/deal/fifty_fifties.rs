//! A fast filter that detects the most common unavoidable 50/50s without playing the board.
//!
//! It looks for two patterns: a mine next to a safe cell, and a 2x2 square with mines on one
//! diagonal and safe cells on the other. If swapping the mines with the safe cells wouldn't change
//! the number on any other safe cell, the player will have to guess. This check rejects half of all
//! Expert boards, at a fraction of the cost of playing them.

use crate::board::Cell;
use crate::solver::PaddedGrid;

pub(super) struct FiftyFifties {
    padded: PaddedGrid,
    /// Holds 1 for each place outside the board.
    outside: Vec<u8>,
    /// Holds 1 for every cell except the start cell.
    covered: Vec<u8>,
    /// Holds 1 for each place that can never show a number: a mine, or a place outside the board.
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

    /// Whether the layout contains one of these 50/50s. `mines` holds 1 at each mine's place.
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
        // The loop has no early exit, so that the compiler can vectorise it.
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
