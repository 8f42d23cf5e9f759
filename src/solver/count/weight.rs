//! The three number types used to count layouts (`bool`, `f64` and [`Wide`]), with helpers for
//! probabilities and weighted random choice.

use crate::solver::analysis::{Odds, uncertain};

/// Binomial coefficients: `WAYS[n][k]` is the number of ways to put `k` mines in `n` cells.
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

/// A number type for counting layouts. Its default value must be zero.
pub(crate) trait Weight: Copy + Default + PartialEq {
    /// The cost in budget steps of one multiplication and one addition.
    const STEPS: u64;

    fn of(count: u32) -> Self;
    /// Returns `part / whole`. Both must be positive.
    fn ratio(part: Wide, whole: Wide) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    /// Whether this count is small enough that no significant weight will underflow relative to it.
    fn is_in_range(self) -> bool {
        true
    }
}

/// Tracks only whether a layout exists. Certainty is decided this way so that rounding can't affect
/// it.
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
            // Apply the power in two halves, because it could underflow on its own even when the
            // result doesn't.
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

/// The radix of [`Wide`], 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// A float with an extended exponent, so that it doesn't overflow or underflow. Its value is
/// `digits * BASE.powi(scale)`.
///
/// Unless the value is zero, `digits` is at least 1 and below [`BASE`], so the derived ordering is
/// correct.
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
    /// Normalises a value. `digits` must be within a factor of `BASE` of its normal range.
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

    /// Converts a finite count of any size.
    pub fn from_count(mut digits: f64) -> Self {
        let mut scale = 0;
        while digits >= BASE {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        Self::new(digits, scale)
    }

    /// Multiplies by `factor`, which must be between `1 / BASE` and `BASE`, or zero.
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

/// Adds `from * factor` element by element to the start of `into`.
#[inline]
pub(crate) fn add_scaled<W: Weight>(into: &mut [W], from: &[W], factor: W) {
    for (sum, &term) in into.iter_mut().zip(from) {
        *sum = sum.plus(term.times(factor));
    }
}

/// The weight of the layouts in which a cell is a mine, and of those in which it is safe.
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
    /// Converts the possible contents of a cell to its odds. `chance` is only used if it could be
    /// either a mine or safe.
    #[inline]
    pub fn odds(self, chance: f64) -> Odds {
        match self {
            Self { mine: false, .. } => Odds::Safe,
            Self { safe: false, .. } => Odds::Mine,
            _ => Odds::Chance(uncertain(chance)),
        }
    }
}

/// A function that returns a uniformly random integer below its argument.
pub(crate) type Random<'a> = &'a mut dyn FnMut(usize) -> usize;

/// Picks an option with probability proportional to its weight. An option with zero weight is never
/// picked.
pub(crate) fn choose<T>(
    options: impl Iterator<Item = (T, Wide)> + Clone,
    random: Random,
) -> Option<T> {
    // Two 26-bit draws fill the mantissa of an `f64`, and each fits in a `usize` on any platform.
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
