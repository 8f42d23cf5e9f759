use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The source of chance for dealing.
///
/// It draws from a named generator and does its own range reduction, because `rand` may change
/// its standard generator and its sampling helpers between releases, and seeds must not.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice that always roll the same for this seed.
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// An exactly uniform number below `bound`, by Lemire's multiply-and-reject.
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
