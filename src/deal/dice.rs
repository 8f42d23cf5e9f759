//! The seeded random number generator used for dealing.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded source of random numbers for dealing.
///
/// A seed must give the same board in every release, but `rand` may change its standard generator
/// and its sampling helpers. This type therefore uses a fixed algorithm (xoshiro256++) and does its
/// own range reduction.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Creates a generator. The same seed always gives the same sequence.
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns an exactly uniform number below `bound`, using Lemire's multiply-and-reject method.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }
}
