//! Looks for a proof, trying the easier kinds first.

use super::facts::{Content, Facts, Goal, Outcome};
use super::groups::Groups;
use super::packing::Frontier;
use super::steps::{By, Proof};
use super::suppose::Refutation;
use crate::board::{Cell, Position};
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::{Analysis, Solver};

/// Where each cell needs a search of its own, proofs are compared for this many of the nearest.
const CELLS_TO_COMPARE: usize = 6;
/// Once there is a proof by supposition, the search for a shorter one gets this many steps.
const STEPS_TO_IMPROVE: u64 = 2_000_000;

impl Solver {
    /// The easiest proof that any cell `among` these is safe, and of equal ones the nearest to `focus`.
    /// They are some of [`Analysis::safe`], in the same order. `None` if there are none, or past the budget.
    #[doc(hidden)]
    pub fn prove_by_groups(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        among: &[Cell],
        focus: Cell,
    ) -> Option<Proof> {
        self.search(position, analysis, Goal { among, content: Content::Safe, focus })
    }

    /// Why an unflagged cell of [`Analysis::mines`] is a mine. `None` past the budget.
    #[doc(hidden)]
    pub fn prove_mine_by_groups(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        cell: Cell,
    ) -> Option<Proof> {
        self.search(
            position,
            analysis,
            Goal { among: &[cell], content: Content::Mine, focus: cell },
        )
    }

    fn search(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        goal: Goal<'_>,
    ) -> Option<Proof> {
        goal.among.first()?;
        let mut facts = Facts::new(position, analysis);
        let budget = || Budget::new(Self::DEFAULT_BUDGET, self.cancel.as_ref());
        let (mut direct, mut supposing) = (budget(), budget());
        let (cell, last) = match without_supposing(&mut facts, goal, &mut direct) {
            Ok(Outcome::Proved(cell, last)) => (cell, last),
            Ok(Outcome::Conflict(_)) => return None,
            Ok(Outcome::Stuck) | Err(BudgetError) => {
                self.by_supposing(&mut facts, goal, &mut supposing)?
            }
        };
        facts.write_out(cell, last)
    }

    /// With the mine total only if numbers alone settle none of the nearest cells.
    fn by_supposing(
        &mut self,
        facts: &mut Facts<'_>,
        goal: Goal<'_>,
        budget: &mut Budget,
    ) -> Option<(Cell, usize)> {
        let mut cells = goal.nearest(usize::MAX);
        cells.sort_by_key(|&cell| facts.numbers_around(cell).next().is_none());
        cells.truncate(CELLS_TO_COMPARE);
        let mut best: Option<(usize, Cell, usize)> = None;
        for counts_mines in [false, true] {
            for &cell in &cells {
                let allowed = if best.is_some() { STEPS_TO_IMPROVE } else { budget.left / 2 };
                let last = budget.lend(allowed, |budget| {
                    let scope = if counts_mines {
                        (0..facts.numbers.len()).collect()
                    } else {
                        self.numbers_that_settle(facts, (cell, goal.content), budget)?
                    };
                    facts.set_scope(scope);
                    Refutation { facts, counts_mines, budget }.prove(cell, goal.content).ok()
                });
                let found = last.map(|last| (facts.support(last, 0).len(), cell, last));
                best = best.into_iter().chain(found).min_by_key(|&(length, ..)| length);
            }
            if best.is_some() {
                break;
            }
        }
        best.map(|(_, cell, last)| (cell, last))
    }
}

/// Each stage is tried only when the easier ones settle nothing more.
fn without_supposing(
    facts: &mut Facts<'_>,
    goal: Goal<'_>,
    budget: &mut Budget,
) -> Result<Outcome, BudgetError> {
    loop {
        let mut groups = Groups::default();
        let mut outcome = facts.settle_locally(Some(goal), budget)?;
        if let Outcome::Stuck = outcome {
            outcome = groups.search(facts, Some(goal), budget)?;
        }
        let Outcome::Stuck = outcome else { return Ok(outcome) };
        let before = facts.trail.len();
        if !groups.settle_all(facts)
            && let Some(proved) = by_counting(facts, &mut groups, goal, budget)?
        {
            return Ok(proved);
        }
        if facts.trail.len() == before {
            return Ok(Outcome::Stuck);
        }
    }
}

/// Settles the cells that are left when groups use up the total, whether or not they meet the goal.
fn by_counting(
    facts: &mut Facts<'_>,
    groups: &mut Groups,
    goal: Goal<'_>,
    budget: &mut Budget,
) -> Result<Option<Outcome>, BudgetError> {
    let frontier = Frontier::new(facts);
    let mut found = Vec::new();
    for content in [goal.content, goal.content.opposite()] {
        let spared =
            std::iter::once(None).chain(goal.nearest(CELLS_TO_COMPARE).into_iter().map(Some));
        for cell in spared {
            budget.spend(facts.covered.len() as u64)?;
            let packing = frontier.pack(facts, groups, content.opposite(), cell, budget)?;
            let rest = if packing.left == 0 {
                packing.rest(facts, groups, &facts.covered)
            } else {
                Vec::new()
            };
            let met = goal.met_by(content, rest.iter().copied());
            let is_final =
                cell.is_none() && (packing.left != 0 || met.is_some() || content != goal.content);
            found.extend((!rest.is_empty()).then_some((met, content, rest, packing)));
            if is_final {
                break;
            }
        }
        if found.iter().any(|(met, ..)| met.is_some()) {
            break;
        }
    }
    let best = found.into_iter().min_by_key(|(met, .., packing)| (met.is_none(), packing.cost));
    let Some((met, content, rest, packing)) = best else { return Ok(None) };
    let draft = packing.draft(facts, groups, By::Total);
    facts.settle(draft, content, rest.into_iter());
    Ok(met.map(|cell| Outcome::Proved(cell, draft)))
}
