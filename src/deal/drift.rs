//! How far moving mines has taken a board from the uniform one that was dealt.
//!
//! The easy ways to help logic along make openings, clump the mines and push them to the border.
//! Repair keeps count of all three, and prefers the moves that bring the counts back.

use std::ops::{Add, Sub};

use super::table::Table;
use crate::solver::Mark;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drift {
    /// The mines in the outermost rows and columns.
    border: i64,
    /// The pairs of mines that touch.
    pairs: i64,
    /// The cells with no mine on or beside them.
    zeros: i64,
}

impl Drift {
    /// What a mine at this place adds, compared with none there.
    pub fn of_mine(table: &Table, place: usize) -> Self {
        let Table { frame, sheet, mines, .. } = table;
        let mines_around = |place| frame.around(place).iter().map(|&near| mines[near]).sum::<u8>();
        let pairs = mines_around(place).into();
        let mut drift = Self { border: 0, pairs, zeros: -i64::from(pairs == 0) };
        for near in frame.around(place) {
            if sheet.mark(near) == Mark::Blank {
                drift.border = 1;
            } else if mines[near] == 0 && mines_around(near) == mines[place] {
                drift.zeros -= 1;
            }
        }
        drift
    }

    /// Whether it is no more than one move can cause.
    pub fn is_slight(self) -> bool {
        self.border == 0 && self.pairs.abs() <= 2 && self.zeros.abs() <= 1
    }

    /// The squared distance from no drift. What varies less between uniform boards weighs more.
    pub fn size(self) -> i64 {
        8 * self.border.pow(2) + self.pairs.pow(2) + 2 * self.zeros.pow(2)
    }
}

impl Add for Drift {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            border: self.border + other.border,
            pairs: self.pairs + other.pairs,
            zeros: self.zeros + other.zeros,
        }
    }
}

impl Sub for Drift {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            border: self.border - other.border,
            pairs: self.pairs - other.pairs,
            zeros: self.zeros - other.zeros,
        }
    }
}
