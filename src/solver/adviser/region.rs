//! A few unknown cells with all their layouts listed, for the endgame to search.
//!
//! A pocket is a region that is sealed off from the other unknown cells and holds a known number of
//! mines. Nothing outside bears on it, so it is an endgame of its own.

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

/// How far from a whole number rounding can take a sum of risks.
const ROUNDING: f64 = 1e-7;

/// The first pocket with at most `most` layouts that is not the whole of what is unknown.
pub(super) fn find_pocket(
    hypothesis: &Hypothesis,
    most: usize,
    budget: &mut Budget,
) -> Option<Region> {
    let mut is_reached = vec![false; hypothesis.constraints.padded.len()];
    hypothesis.frontier.iter().find_map(|&start| {
        let places = sealed_with(hypothesis, start, &mut is_reached)?;
        let mines: f64 = places.iter().map(|&place| hypothesis.risk(place)).sum();
        if (mines - mines.round()).abs() > ROUNDING
            || places.len() == hypothesis.constraints.unknown_cells()
        {
            return None;
        }
        let region = Region::list(hypothesis, places, 0..=MOST_CELLS, most, budget).ok()?;
        let is_usual = |layout: &u64| f64::from(layout.count_ones()) == mines.round();
        region.layouts.iter().all(is_usual).then_some(region)
    })
}

/// The cells that touch this one or share a number with it, and so on. `None` if they were reached
/// before, or border on the interior.
fn sealed_with(
    hypothesis: &Hypothesis,
    start: usize,
    is_reached: &mut [bool],
) -> Option<Vec<usize>> {
    if std::mem::replace(&mut is_reached[start], true) {
        return None;
    }
    let (mut places, mut visited, mut is_sealed) = (vec![start], 0, true);
    while let Some(&place) = places.get(visited) {
        visited += 1;
        for centre in hypothesis.numbers_around(place).chain([place]) {
            for near in hypothesis.unknown_around(centre) {
                if hypothesis.constraints.is_interior(near) {
                    is_sealed = false;
                } else if !std::mem::replace(&mut is_reached[near], true) {
                    places.push(near);
                }
            }
        }
    }
    is_sealed.then_some(places)
}
