//! Detects unavoidable 50/50s: sets of cells with two possible arrangements that nothing else on
//! the board can distinguish.
//!
//! Starting from one cell, it collects all the cells whose contents follow from that cell's. It
//! then checks that swapping the two arrangements wouldn't change the mine total or any number that
//! could be revealed.

use std::collections::HashSet;

use super::hypothesis::{Counter, Hypothesis};
use crate::solver::analysis::TIE;
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::propagate::{Mark, count};

/// A tag for the swap's own cells, chosen to be much larger than any sum over neighbours.
const OWN: i8 = 64;

/// Two sets of unknown cells, where one set is all mines and the other is all safe, but it isn't
/// known which is which.
#[derive(Clone, Debug, Default)]
pub(super) struct Swap {
    pub sides: [Vec<usize>; 2],
}

impl Swap {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().copied()
    }

    /// Whether the two arrangements look the same to the mine total, to every number, and to every
    /// outside cell that could still be opened.
    pub fn is_hidden(&self, hypothesis: &Hypothesis) -> bool {
        let [first, second] = &self.sides;
        if first.len() != second.len() {
            return false;
        }
        let mut views = Vec::with_capacity(18 * first.len());
        for (side, sign) in [(first, 1), (second, -1)] {
            for &place in side {
                views.push((place, OWN));
                views.extend(hypothesis.constraints.padded.around(place).map(|near| (near, sign)));
            }
        }
        views.sort_unstable();
        views.chunk_by(|a, b| a.0 == b.0).all(|view| {
            let difference = view.iter().map(|seen| seen.1).sum::<i8>();
            difference == 0
                || difference >= OWN / 2
                || matches!(hypothesis.constraints.mark(view[0].0), Mark::Blank | Mark::Mine)
        })
    }
}

/// The cost of following one link of a chain and checking the cell's neighbours.
const STEPS_PER_LINK: u64 = 200;

pub(super) fn is_even(risk: f64) -> bool {
    (risk - 0.5).abs() < TIE
}

/// Finds the cells linked to `start` by numbers that need one mine in exactly two cells. This
/// doesn't use the odds, so it works on a board of any size.
pub(super) fn chain(
    hypothesis: &Hypothesis,
    start: usize,
    budget: &mut Budget,
) -> Result<Swap, BudgetError> {
    let constraints = &hypothesis.constraints;
    let is_link =
        |&number: &usize| constraints.need[number] == 1 && count(constraints.unknown[number]) == 2;
    let (mut swap, mut seen) = (Swap::default(), HashSet::from([start]));
    let mut waiting = vec![(start, 0)];
    while let Some((place, side)) = waiting.pop() {
        budget.spend(STEPS_PER_LINK)?;
        swap.sides[side].push(place);
        for link in hypothesis.numbers_around(place).filter(is_link) {
            let partners = hypothesis.unknown_around(link).filter(|&near| seen.insert(near));
            waiting.extend(partners.map(|partner| (partner, 1 - side)));
        }
    }
    Ok(swap)
}

/// Finds all the cells whose contents follow from the cell at `place`, including through several
/// numbers or the mine total.
///
/// `real` must be counted already, and the cell's risk must be 50%. It is enough to assume that the
/// cell is a mine: if that decides another cell with a 50% risk, the other cell must have the
/// opposite value in the remaining half of the layouts.
pub(super) fn decided_by(
    real: &Hypothesis,
    place: usize,
    supposed: &mut Hypothesis,
    counter: &mut Counter,
    budget: &mut Budget,
) -> Result<Swap, BudgetError> {
    let mut swap = Swap::default();
    supposed.copy_from(real, budget)?;
    supposed.constraints.settle(place, true);
    counter.count(supposed, budget)?;
    for (side, mark) in swap.sides.iter_mut().zip([Mark::Mine, Mark::Safe]) {
        supposed.constraints.list_marked(mark, side);
        side.retain(|&other| real.is_unknown(other) && is_even(real.risk(other)));
    }
    Ok(swap)
}
