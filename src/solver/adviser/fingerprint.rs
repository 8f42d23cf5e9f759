//! A short name for a set of layouts, under which the endgame remembers it.

use std::hash::Hasher;

use super::region::Cells;

/// 64 bits that stand for a set of layouts in any order. They are well mixed, so they are their own hash.
#[derive(Default)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(layouts: &[Cells]) -> u64 {
        let fold = |word: u64, odd: u64| {
            let product = u128::from(word) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        let mix =
            |&layout: &Cells| fold(fold(!layout, 0x9E37_79B9_7F4A_7C15), 0xD6E8_FEB8_6659_FD93);
        layouts.iter().map(mix).fold(0, u64::wrapping_add)
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |word, &byte| word << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
