//! How far moving mines has taken a board from the uniform one that was dealt.
//!
//! The easy ways to help logic along make openings, clump the mines and push them to the border.
//! Repair keeps count of all three, and prefers the moves that bring the counts back.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bias {
    /// The mines in the outermost rows and columns.
    pub border: i64,
    /// The pairs of mines that touch.
    pub pairs: i64,
    /// The cells with no mine on or beside them.
    pub zeros: i64,
}

impl Bias {
    /// Whether it is no more than one move can cause.
    pub fn is_slight(self) -> bool {
        self.border == 0 && self.pairs.abs() <= 2 && self.zeros.abs() <= 1
    }

    /// The squared distance from no bias. What varies less between uniform boards weighs more.
    pub fn size(self) -> i64 {
        8 * self.border.pow(2) + self.pairs.pow(2) + 2 * self.zeros.pow(2)
    }
}

impl Add for Bias {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            border: self.border + other.border,
            pairs: self.pairs + other.pairs,
            zeros: self.zeros + other.zeros,
        }
    }
}

impl Sub for Bias {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            border: self.border - other.border,
            pairs: self.pairs - other.pairs,
            zeros: self.zeros - other.zeros,
        }
    }
}
