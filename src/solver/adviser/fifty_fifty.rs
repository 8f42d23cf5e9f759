//! Unavoidable 50/50s: cells that lie in one of two ways, which nothing else can ever tell apart.

use std::collections::HashSet;

use super::hypothesis::{Counter, Hypothesis};
use crate::solver::analysis::TIE;
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::propagate::{Mark, count};

/// Marks a swap's own cells: no sum of neighbours comes near it.
const OWN: i8 = 64;

/// Unknown cells in two sides. Either side may be all mines while the other is all safe.
#[derive(Clone, Debug, Default)]
pub(super) struct Swap {
    pub sides: [Vec<usize>; 2],
}

impl Swap {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().copied()
    }

    /// Whether nothing outside can ever tell the sides apart: not the mine total, a number, or a
    /// cell that may yet be opened.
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

/// Following a link, and looking at its cell's neighbours.
const STEPS_PER_LINK: u64 = 200;

pub(super) fn is_even(risk: f64) -> bool {
    (risk - 0.5).abs() < TIE
}

/// The cells that are tied to this one by numbers with one mine in two cells. It needs no odds, so
/// it works on any board.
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

/// All the cells that this one decides either way, through several numbers or the mine total too.
///
/// `real` has been counted, and gives the cell even odds. Another of even odds that follows it in
/// half of the layouts must then follow it in the other half, so one supposition is enough.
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
