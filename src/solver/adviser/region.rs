//! A few unknown cells with all their layouts listed, for the endgame to search.

use std::ops::RangeInclusive;

use super::hypothesis::Hypothesis;
use crate::solver::budget::{Budget, BudgetError};

/// A bit for each of a region's cells.
pub(super) type Cells = u64;
pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

const STEPS_PER_CELL: u64 = 500;
const STEPS_PER_CHOICE: u64 = 10;

/// Unknown cells of which no other unknown cell can tell anything.
#[derive(Clone, Debug)]
pub(super) struct Region {
    /// The place of each bit.
    pub places: Vec<usize>,
    /// The neighbours of each cell.
    pub around: Vec<Cells>,
    /// The mines of each layout that fits.
    pub layouts: Vec<Cells>,
}

impl Region {
    /// Lists the layouts of these cells with a number of mines in this range. Fails past `most`.
    pub fn list(
        hypothesis: &Hypothesis,
        mut places: Vec<usize>,
        mines: RangeInclusive<usize>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Self, BudgetError> {
        if places.len() > MOST_CELLS {
            return Err(BudgetError);
        }
        budget.spend(places.len() as u64 * STEPS_PER_CELL)?;
        // Number by number, and the interior last, a wrong choice shows soon.
        places.sort_by_cached_key(|&place| {
            hypothesis.numbers_around(place).next().unwrap_or(usize::MAX)
        });
        let around = |place| {
            let bit = |near| places.iter().position(|&other| other == near);
            hypothesis.unknown_around(place).filter_map(bit).fold(0, |cells, bit| cells | 1 << bit)
        };
        let rules = |(bit, &place): (usize, &usize)| {
            let rule = |number| {
                let (cells, need): (Cells, _) =
                    (around(number), hypothesis.constraints.need[number].into());
                Rule { cells, need, later: (cells >> bit >> 1).count_ones() }
            };
            hypothesis.numbers_around(place).map(rule).collect()
        };
        let rules = places.iter().enumerate().map(rules).collect();
        let mut listing = Listing { rules, mines, most, layouts: Vec::new() };
        listing.extend(0, 0, 0, budget)?;
        let around = places.iter().map(|&place| around(place)).collect();
        Ok(Self { places, around, layouts: listing.layouts })
    }
}

/// A number, as one of its cells sees it.
struct Rule {
    cells: Cells,
    need: u32,
    /// How many of its cells come after that one.
    later: u32,
}

struct Listing {
    /// Those of each cell.
    rules: Vec<Vec<Rule>>,
    mines: RangeInclusive<usize>,
    most: usize,
    layouts: Vec<Cells>,
}

impl Listing {
    /// Completes in every way a layout that has `laid` mines on the cells before `bit`.
    fn extend(
        &mut self,
        bit: usize,
        layout: Cells,
        laid: usize,
        budget: &mut Budget,
    ) -> Result<(), BudgetError> {
        if laid > *self.mines.end() || laid + self.rules.len() - bit < *self.mines.start() {
            return Ok(());
        }
        let Some(rules) = self.rules.get(bit) else {
            self.layouts.push(layout);
            return if self.layouts.len() > self.most { Err(BudgetError) } else { Ok(()) };
        };
        budget.spend(STEPS_PER_CHOICE)?;
        let (mut may_be_safe, mut may_be_mine) = (true, true);
        for rule in rules {
            let missing = rule.need.saturating_sub((layout & rule.cells).count_ones());
            may_be_safe &= missing <= rule.later;
            may_be_mine &= missing > 0;
        }
        if may_be_safe {
            self.extend(bit + 1, layout, laid, budget)?;
        }
        if may_be_mine {
            self.extend(bit + 1, layout | 1 << bit, laid + 1, budget)?;
        }
        Ok(())
    }
}
