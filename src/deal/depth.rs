//! How much logic a board has asked for, as one number: 0 for single numbers, 1 for two at a time,
//! and 1 more for each stall.

use std::ops::RangeInclusive;

use crate::game::Grade;

pub(super) const SINGLES: u32 = 0;
pub(super) const PAIRS: u32 = 1;

/// The depths of a grade's boards.
pub(super) fn depths(grade: Grade) -> RangeInclusive<u32> {
    match grade {
        Grade::Easy => SINGLES..=SINGLES,
        Grade::Medium => PAIRS..=PAIRS,
        Grade::Hard => PAIRS + 1..=PAIRS + 2,
        Grade::Evil => PAIRS + 3..=u32::MAX,
    }
}
