use std::ops::ControlFlow;

use super::{Dice, no_guess};
use crate::board::{Cell, Level};
use crate::game::{FirstClick, Layout};

/// The day's no-guess board: the same for everyone, with no network. `day` is written as 20261225.
pub(crate) fn daily(level: Level, day: u64) -> Layout {
    let (spec, mut dice) = (level.spec(), Dice::from_seed(day * 4 + level as u64));
    let mut inside = |length: u16| 1 + dice.below(usize::from(length) - 2) as u16;
    let start = Cell::new(inside(spec.grid().rows()), inside(spec.grid().cols()));
    no_guess(spec, start, FirstClick::Area, &mut dice, |_| ControlFlow::Continue(()))
        .expect("at the three levels, dealing goes on until it succeeds")
}
