//! The three kinds of number that layouts are counted in, and chances and random choices by them.

use crate::solver::analysis::{Odds, uncertain};

/// The ways to put `k` mines in `n` cells, as `WAYS[n][k]`.
pub(crate) const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 9;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        if k > 0 {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
        }
        index += 1;
    }
    ways
};

/// An amount of layouts. The default is none.
pub(crate) trait Weight: Copy + Default + PartialEq {
    /// The steps that a multiplication and an addition take.
    const STEPS: u64;

    fn of(count: u32) -> Self;
    /// The ratio of two positive amounts.
    fn ratio(part: Wide, whole: Wide) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    /// Whether a count is small enough for nothing that matters beside it to underflow.
    fn is_in_range(self) -> bool {
        true
    }
}

/// Whether there is any layout. This alone decides what is certain.
impl Weight for bool {
    const STEPS: u64 = 1;

    fn of(count: u32) -> Self {
        count != 0
    }

    fn ratio(_: Wide, _: Wide) -> Self {
        true
    }

    fn plus(self, other: Self) -> Self {
        self | other
    }

    fn times(self, other: Self) -> Self {
        self & other
    }
}

impl Weight for f64 {
    const STEPS: u64 = 1;

    fn of(count: u32) -> Self {
        count.into()
    }

    fn ratio(part: Wide, whole: Wide) -> Self {
        let digits = part.digits / whole.digits;
        match part.scale - whole.scale {
            0 => digits,
            // In two halves, since the power alone can underflow where the result does not.
            gap => digits * BASE.powi(gap / 2) * BASE.powi(gap - gap / 2),
        }
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn is_in_range(self) -> bool {
        self < 1e270
    }
}

/// 2 to the 256th.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// A float that neither overflows nor underflows: `digits` times [`BASE`] to the `scale`.
///
/// Unless it is zero, `digits` is from 1 up to `BASE`, so amounts compare field by field.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Wide {
    scale: i32,
    digits: f64,
}

impl Default for Wide {
    fn default() -> Self {
        Self { scale: i32::MIN / 4, digits: 0.0 }
    }
}

impl Wide {
    /// Takes digits that are off their range by no more than a factor of `BASE`.
    #[inline]
    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::default()
        }
    }

    /// Takes a finite count of any size.
    pub fn from_count(mut digits: f64) -> Self {
        let mut scale = 0;
        while digits >= BASE {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        Self::new(digits, scale)
    }

    /// Multiplies by a factor of ordinary size.
    #[inline]
    pub fn scaled(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }
}

impl Weight for Wide {
    const STEPS: u64 = 4;

    #[inline]
    fn of(count: u32) -> Self {
        Self::new(count.into(), 0)
    }

    fn ratio(part: Wide, whole: Wide) -> Self {
        Self::new(part.digits / whole.digits, part.scale - whole.scale)
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        match self.scale - other.scale {
            0 => Self::new(self.digits + other.digits, self.scale),
            1 => Self::new(self.digits + other.digits / BASE, self.scale),
            -1 => Self::new(self.digits / BASE + other.digits, other.scale),
            2.. => self,
            _ => other,
        }
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

/// Adds `from` times `factor` to the start of `into`.
#[inline]
pub(crate) fn add_scaled<W: Weight>(into: &mut [W], from: &[W], factor: W) {
    for (sum, &term) in into.iter_mut().zip(from) {
        *sum = sum.plus(term.times(factor));
    }
}

/// A cell's layouts, parted by whether it is a mine: how much each part weighs, or whether it has any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Split<W> {
    pub mine: W,
    pub safe: W,
}

impl Split<Wide> {
    pub fn chance(self) -> f64 {
        f64::ratio(self.mine, self.mine.plus(self.safe))
    }
}

impl Split<f64> {
    pub fn chance(self) -> f64 {
        self.mine / (self.mine + self.safe)
    }
}

impl Split<bool> {
    /// The odds of a cell, given what is possible there. The chance counts only if both are.
    #[inline]
    pub fn odds(self, chance: f64) -> Odds {
        match self {
            Self { mine: false, .. } => Odds::Safe,
            Self { safe: false, .. } => Odds::Mine,
            _ => Odds::Chance(uncertain(chance)),
        }
    }
}

/// Gives a uniform whole number below its argument.
pub(crate) type Random<'a> = &'a mut dyn FnMut(usize) -> usize;

/// One of the options, each as likely as it weighs. One that weighs nothing is never chosen.
pub(crate) fn choose<T>(
    options: impl Iterator<Item = (T, Wide)> + Clone,
    random: Random,
) -> Option<T> {
    // Two of these fill a float's digits, and one fits any `usize`.
    const HALF: usize = 1 << 26;
    let options = options.filter(|(_, weight)| *weight != Wide::default());
    let total = options.clone().fold(Wide::default(), |sum, (_, weight)| sum.plus(weight));
    let share = (0..2).fold(0.0, |low, _| (random(HALF) as f64 + low) / HALF as f64);
    let (target, mut passed, mut chosen) = (total.scaled(share), Wide::default(), None);
    for (option, weight) in options {
        (passed, chosen) = (passed.plus(weight), Some(option));
        if passed > target {
            break;
        }
    }
    chosen
}
