//! The learned model: a position's chance of winning, and a first opinion of each guess.
//!
//! It only adds, multiplies and divides, in a fixed order, so every platform gets the same bits.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use super::features::{BOARD_FEATURES, Features, GUESS_FEATURES, GuessFeatures};
use super::neighbourhood::{CELL_FEATURES, CellFeatures};

pub const WIDTH: usize = 48;
/// The sums and the maxima of the safe cells, those of the unknown cells, and the board's features.
const POOLED: usize = 4 * WIDTH + BOARD_FEATURES;
const BROAD: usize = 64;
const NARROW: usize = 32;

pub const SAFE_CELL: Layer<CELL_FEATURES, WIDTH> = Layer { start: 0 };
pub const UNKNOWN_CELL: Layer<CELL_FEATURES, WIDTH> = SAFE_CELL.next();
pub const FIRST: Layer<POOLED, BROAD> = UNKNOWN_CELL.next();
pub const SECOND: Layer<BROAD, NARROW> = FIRST.next();
pub const CHANCE: Layer<NARROW, 1> = SECOND.next();
pub const GUESS_FIRST: Layer<GUESS_FEATURES, BROAD> = CHANCE.next();
pub const GUESS_SECOND: Layer<BROAD, NARROW> = GUESS_FIRST.next();
pub const PROMISE: Layer<NARROW, 1> = GUESS_SECOND.next();
pub const WEIGHTS: usize = PROMISE.span().end;

/// A sum over cells levels off towards this, so that boards of any size stay in range.
pub const SUM_LIMIT: f32 = 4.0;
/// It is halfway there at this sum.
pub const HALFWAY_SUM: f32 = 16.0;

/// Guesses differ by hundredths, and a layer learns best to give numbers near 1.
const PROMISE_SCALE: f32 = 0.1;

/// `examples/train_adviser` writes the file.
pub(super) static LEARNED: LazyLock<Network> = LazyLock::new(|| {
    let bytes: &[u8; 4 * WEIGHTS] = include_bytes!("../../../assets/adviser.bin");
    Network { weights: bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect() }
});

/// Where a layer's weights lie: a row for each input, and then the biases.
#[derive(Clone, Copy)]
pub struct Layer<const IN: usize, const OUT: usize> {
    start: usize,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub const fn span(self) -> Range<usize> {
        self.start..self.start + (IN + 1) * OUT
    }

    const fn next<const A: usize, const B: usize>(self) -> Layer<A, B> {
        Layer { start: self.span().end }
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// What each layer made of a position.
pub struct Activations {
    pub pooled: [f32; POOLED],
    pub first: [f32; BROAD],
    pub second: [f32; NARROW],
    pub chance: f64,
}

impl Network {
    /// The chance of winning.
    pub fn chance(&self, features: &Features) -> f64 {
        self.run(features).chance
    }

    pub fn run(&self, features: &Features) -> Activations {
        let mut pooled = [0.0; POOLED];
        let (parts, board) = pooled.as_chunks_mut::<WIDTH>();
        [parts[0], parts[1]] = self.pool(SAFE_CELL, &features.safe);
        [parts[2], parts[3]] = self.pool(UNKNOWN_CELL, &features.unknown);
        board.copy_from_slice(&features.board);
        let first = self.hidden(FIRST, &pooled);
        let second = self.hidden(SECOND, &first);
        let chance = features.spared * exp(self.linear(CHANCE, &second)[0]);
        Activations { pooled, first, second, chance: if features.is_won { 1.0 } else { chance } }
    }

    /// How good the game is likely to be if this guess is safe, where 1 is ordinary.
    pub fn promise(&self, guess: &GuessFeatures) -> f64 {
        let second = self.hidden(GUESS_SECOND, &self.hidden(GUESS_FIRST, guess));
        exp(PROMISE_SCALE * self.linear(PROMISE, &second)[0])
    }

    fn pool(
        &self,
        layer: Layer<CELL_FEATURES, WIDTH>,
        cells: &[CellFeatures],
    ) -> [[f32; WIDTH]; 2] {
        let (mut sums, mut maxima) = ([0.0; WIDTH], [0.0; WIDTH]);
        for cell in cells {
            let units = self.hidden(layer, cell);
            for unit in 0..WIDTH {
                sums[unit] += units[unit];
                maxima[unit] = if units[unit] > maxima[unit] { units[unit] } else { maxima[unit] };
            }
        }
        [sums.map(|sum| SUM_LIMIT * sum / (sum + HALFWAY_SUM)), maxima]
    }

    #[inline]
    pub fn hidden<const IN: usize, const OUT: usize>(
        &self,
        layer: Layer<IN, OUT>,
        inputs: &[f32; IN],
    ) -> [f32; OUT] {
        let sums = self.linear(layer, inputs);
        array::from_fn(|unit| if sums[unit] > 0.0 { sums[unit] } else { 0.0 })
    }

    #[inline(never)]
    fn linear<const IN: usize, const OUT: usize>(
        &self,
        layer: Layer<IN, OUT>,
        inputs: &[f32; IN],
    ) -> [f32; OUT] {
        let rows = self.weights[layer.span()].as_chunks::<OUT>().0;
        let mut sums = rows[IN];
        for (row, input) in rows.iter().zip(inputs) {
            for unit in 0..OUT {
                sums[unit] += row[unit] * input;
            }
        }
        sums
    }
}

/// Near enough to the exponential, which platforms round differently.
fn exp(power: f32) -> f64 {
    (0..6).fold(1.0 + f64::from(power.clamp(-32.0, 2.0)) / 64.0, |base, _| base * base)
}
