//! Unavoidable 50/50s: cells that lie in one of two ways, which nothing else can ever tell apart.

use std::collections::HashSet;

use super::hypothesis::{Counter, Hypothesis};
use super::swap::Swap;
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::odds::TIE;
use crate::solver::propagate::{Mark, count};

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
