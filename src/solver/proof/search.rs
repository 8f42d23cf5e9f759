//! Looks for a proof, trying the easier kinds first.

use super::chain::Supposed;
use super::facts::Facts;
use super::local::Finding;
use super::{Proof, Reason, Step};
use crate::board::{Cell, Position};
use crate::solver::budget::Budget;
use crate::solver::{Analysis, Solver};

/// Chains are compared for this many of the nearest safe cells.
const CHAINS_TO_COMPARE: usize = 12;
/// What it costs to set a number against each of its neighbours.
const STEPS_TO_PAIR: u64 = 3000;

impl Solver {
    /// A proof of the easiest kind for any cell `among` these, which the analysis must have proved safe and
    /// which are in reading order. `None` if there are none.
    #[doc(hidden)]
    pub fn prove(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        among: &[Cell],
        focus: Cell,
    ) -> Option<Proof> {
        let distance = |cell: Cell| {
            u32::from(cell.row.abs_diff(focus.row)).pow(2)
                + u32::from(cell.col.abs_diff(focus.col)).pow(2)
        };
        let nearest = among.iter().copied().min_by_key(|&cell| distance(cell))?;
        let mut facts = Facts::new(position, analysis);
        let simplest = |facts: &Facts<'_>, findings: &[Finding]| {
            let wanted = findings.iter().flat_map(|(step, cleared)| {
                cleared
                    .iter()
                    .filter(|cell| among.binary_search(cell).is_ok())
                    .map(move |&cell| (step, cell))
            });
            let (step, cell) = wanted
                .min_by_key(|&(step, cell)| (facts.unshown(step), effort(step), distance(cell)))?;
            Some(facts.conclude(cell, step.clone()))
        };
        let mut budget = Budget::new(Self::DEFAULT_BUDGET, self.cancel.as_ref());
        loop {
            let singles: Vec<Finding> =
                facts.numbers.iter().filter_map(|&number| facts.satisfied(number)).collect();
            if let Some(proof) = simplest(&facts, &singles) {
                return Some(proof);
            }
            let pairs: Vec<Finding> =
                facts.numbers.iter().flat_map(|&number| facts.pairs(number)).collect();
            if let Some(proof) = simplest(&facts, &pairs) {
                return Some(proof);
            }
            let learnt = pairs.into_iter().filter(|(step, _)| facts.learn(step.clone())).count();
            if learnt == 0 || budget.spend(facts.numbers.len() as u64 * STEPS_TO_PAIR).is_err() {
                break;
            }
        }

        let [mut budget, mut for_counting] =
            [Self::DEFAULT_BUDGET / 2; 2].map(|steps| Budget::new(steps, self.cancel.as_ref()));
        let mut candidates = among.to_vec();
        candidates.sort_by_key(|&cell| distance(cell));
        let chains = candidates.into_iter().filter_map(|cell| {
            Some((cell, self.chain(&facts, Supposed::Mine(cell), &mut budget)?))
        });
        let (cell, last) = chains
            .take(CHAINS_TO_COMPARE)
            .min_by_key(|(_, step)| {
                (
                    matches!(step.reason, Reason::Cases { .. }),
                    step.numbers.len(),
                    facts.unshown(step),
                )
            })
            .unwrap_or_else(|| {
                (nearest, self.counting(&facts, Supposed::Mine(nearest), &mut for_counting))
            });
        Some(facts.conclude(cell, last))
    }

    /// Why an unflagged cell is a mine, which the analysis must have proved.
    #[doc(hidden)]
    pub fn prove_mine(&mut self, position: &Position, analysis: &Analysis, cell: Cell) -> Proof {
        let facts = Facts::new(position, analysis);
        let near = facts.touching(&[cell], |near| position.tiles[near].is_open());
        let mut pairs = near.iter().flat_map(|&number| facts.pairs(number)).map(|(step, _)| step);
        let plain =
            facts.step_that_found(cell).or_else(|| pairs.find(|step| step.finds.contains(&cell)));
        let [mut budget, mut for_counting] =
            [Self::DEFAULT_BUDGET / 2; 2].map(|steps| Budget::new(steps, self.cancel.as_ref()));
        let last = plain
            .or_else(|| self.chain(&facts, Supposed::Safe(cell), &mut budget))
            .unwrap_or_else(|| self.counting(&facts, Supposed::Safe(cell), &mut for_counting));
        facts.conclude(cell, last)
    }
}

/// Among steps of one kind: fewer mines to keep in mind, and a pattern with a name, read more easily.
fn effort(step: &Step) -> (usize, bool, usize) {
    (
        step.finds.len(),
        matches!(step.reason, Reason::Pair { pattern: None, .. }),
        step.relies_on.len(),
    )
}
