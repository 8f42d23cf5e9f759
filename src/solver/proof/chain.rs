//! Proofs by supposing the opposite of what a cell is.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::Facts;
use super::{Reason, Step};
use crate::board::Cell;
use crate::solver::Solver;
use crate::solver::budget::Budget;
use crate::solver::count::{Premises, cut_down};

/// What it costs to gather a number and the mines around it.
const STEPS_TO_GATHER: u64 = 500;

/// What is supposed of a cell, in order to refute it.
#[derive(Clone, Copy)]
pub(super) enum Supposed {
    Mine(Cell),
    Safe(Cell),
}

impl Supposed {
    /// As premises: all that are taken to be mines, and the cell that is taken to be safe.
    fn beside(self, found: &[Cell]) -> (Vec<Cell>, Option<Cell>) {
        match self {
            Self::Mine(cell) => ([found, &[cell]].concat(), None),
            Self::Safe(cell) => (found.to_vec(), Some(cell)),
        }
    }
}

impl Solver {
    /// A few numbers that refute the supposition, without counting mines.
    pub(super) fn chain(
        &mut self,
        facts: &Facts<'_>,
        supposed: Supposed,
        budget: &mut Budget,
    ) -> Option<Step> {
        let (Supposed::Mine(cell) | Supposed::Safe(cell)) = supposed;
        let mut refutes = |numbers: &[Cell], budget: &mut Budget| {
            budget.spend(numbers.len() as u64 * STEPS_TO_GATHER).ok()?;
            let (mines, safe) =
                supposed.beside(&facts.touching(numbers, |near| facts.is_found(near)));
            let premises = Premises { numbers, mines: &mines, safe: safe.as_slice(), total: false };
            (budget
                .lend(budget.left / 2, |budget| self.fits_within(facts.position, premises, budget)))
            .map(|fits| !fits)
        };
        let mut outwards = Outwards::from(facts, cell);
        while !refutes(&outwards.numbers, budget)? {
            if !outwards.widen(facts) {
                return None;
            }
        }
        let numbers = cut_down(outwards.numbers, budget, |numbers, budget| {
            refutes(numbers, budget) == Some(true)
        });
        let group = || Reason::Cases {
            group: facts.touching(&numbers, |near| near != cell && facts.is_unknown(near)),
        };
        let is_mine = matches!(supposed, Supposed::Mine(_));
        let reason = follow(facts, (cell, is_mine), &numbers).unwrap_or_else(group);
        Some(facts.step(reason, numbers, Vec::new()))
    }

    /// The argument from the mine total. With every number in it, it holds for any certain cell, so
    /// running out of budget only leaves it longer.
    pub(super) fn counting(
        &mut self,
        facts: &Facts<'_>,
        supposed: Supposed,
        budget: &mut Budget,
    ) -> Step {
        let position = facts.position;
        let found: Vec<Cell> =
            position.grid().cells().filter(|&cell| facts.is_found(cell)).collect();
        let (mines, safe) = supposed.beside(&found);
        let refutes = |numbers: &[Cell], budget: &mut Budget| {
            let premises = Premises { numbers, mines: &mines, safe: safe.as_slice(), total: true };
            budget.spend(position.grid().area() as u64).is_ok()
                && budget
                    .lend(budget.left / 2, |budget| self.fits_within(position, premises, budget))
                    == Some(false)
        };
        let left = position.mines.saturating_sub(found.len() as u32);
        let all = facts
            .numbers
            .iter()
            .copied()
            .filter(|&number| left > 0 && facts.clue(number).is_some());
        let numbers = cut_down(all.collect(), budget, refutes);
        let group = facts.touching(&numbers, |near| facts.is_unknown(near));
        Step {
            reason: Reason::Counting { group, left },
            numbers,
            relies_on: found,
            finds: Vec::new(),
        }
    }
}

/// The numbers that are linked to a cell through unknown cells, the nearest links first.
struct Outwards {
    numbers: Vec<Cell>,
    seen: BTreeSet<Cell>,
    followed: usize,
}

impl Outwards {
    fn from(facts: &Facts<'_>, cell: Cell) -> Self {
        let numbers = facts.touching(&[cell], |near| facts.position.tiles[near].is_open());
        Self { seen: numbers.iter().copied().collect(), numbers, followed: 0 }
    }

    /// Takes in about half as many numbers again. False if there are no more.
    fn widen(&mut self, facts: &Facts<'_>) -> bool {
        let before = self.numbers.len();
        while self.followed < self.numbers.len() && self.numbers.len() <= before + before / 2 {
            for unknown in
                facts.around(self.numbers[self.followed]).filter(|&near| facts.is_unknown(near))
            {
                let linked =
                    facts.around(unknown).filter(|&near| facts.position.tiles[near].is_open());
                self.numbers.extend(linked.filter(|&number| self.seen.insert(number)));
            }
            self.followed += 1;
        }
        self.numbers.len() > before
    }
}

/// Reads the numbers one at a time from what is supposed of a cell. `None` if none breaks that way.
fn follow(facts: &Facts<'_>, (cell, is_mine): (Cell, bool), numbers: &[Cell]) -> Option<Reason> {
    let clues: BTreeMap<Cell, _> =
        numbers.iter().filter_map(|&number| Some((number, facts.clue(number)?))).collect();
    let mut supposed = BTreeMap::from([(cell, is_mine)]);
    let mut order = vec![cell];
    let mut next = 0;
    while let Some(&settled) = order.get(next) {
        next += 1;
        for clue in facts.around(settled).filter_map(|number| clues.get(&number)) {
            let mines =
                clue.unknown.iter().filter(|cell| supposed.get(cell) == Some(&true)).count();
            let open: Vec<Cell> =
                clue.unknown.iter().copied().filter(|cell| !supposed.contains_key(cell)).collect();
            let need = usize::from(clue.need);
            if mines > need || mines + open.len() < need {
                let (would_be_mines, clear) = order[1..].iter().partition(|cell| supposed[cell]);
                return Some(Reason::Chain {
                    mines: would_be_mines,
                    clear,
                    broken: clue.cell,
                    too_many: mines > need,
                });
            }
            if mines == need || mines + open.len() == need {
                supposed.extend(open.iter().map(|&cell| (cell, mines < need)));
                order.extend(open);
            }
        }
    }
    None
}
