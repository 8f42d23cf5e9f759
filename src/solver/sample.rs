//! Drawing one layout uniformly from those that fit a position.

use super::budget::{Budget, BudgetError};
use super::count::{CountError, Exact, Random, Remaining, Tally, Wide, choose};
use super::propagate::{Constraints, Mark};
use crate::board::{Cell, CellMap, Position};

/// How far from its cells [`Sampler::draw_near`] frees the frontier, in turn.
const REACHES: [u16; 5] = [2, 4, 8, 16, 32];
/// Loading a position, for each place.
const STEPS_PER_PLACE: u64 = 4;

/// What a layout must do besides fitting. The cells must be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted<'a> {
    /// None of these is a mine.
    AllSafe(&'a [Cell]),
    /// At least one of these is a mine.
    SomeMine(&'a [Cell]),
}

/// Why no layout was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// There is none.
    #[error("no layout fits")]
    NoLayout,
    /// There may be one.
    #[error("counting the layouts takes too many steps")]
    OverBudget,
}

impl From<BudgetError> for SampleError {
    fn from(_: BudgetError) -> Self {
        Self::OverBudget
    }
}

impl From<CountError> for SampleError {
    fn from(error: CountError) -> Self {
        match error {
            CountError::NoLayout(_) => Self::NoLayout,
            CountError::OverBudget => Self::OverBudget,
        }
    }
}

/// A cell, and whether it is a mine.
type Given = (Cell, bool);

/// Draws layouts. Keep one for many positions: it reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Sampler {
    constraints: Constraints,
    exact: Exact,
    /// Always in wide floats: what is wanted can be rarer than a plain one holds.
    tally: Tally<Wide>,
}

impl Sampler {
    /// The mines of a layout drawn uniformly from all that fit the numbers, the total and `wanted`.
    ///
    /// `random` gives a uniform whole number below its argument.
    pub fn draw(
        &mut self,
        position: &Position,
        wanted: Wanted,
        steps: u64,
        mut random: impl FnMut(usize) -> usize,
    ) -> Result<CellMap<bool>, SampleError> {
        let budget = &mut Budget::new(steps, None);
        let given = match wanted {
            Wanted::AllSafe(cells) => cells.iter().map(|&cell| (cell, false)).collect(),
            Wanted::SomeMine(&[cell]) => vec![(cell, true)],
            Wanted::SomeMine(cells) => {
                self.choose_first_mine(position, cells, budget, &mut random)?
            }
        };
        self.draw_given(position, &given, budget, &mut random)
    }

    /// Makes the cells safe where the whole position is too hard to count. Away from them the
    /// frontier stays as `is_mine` has it, and the rest is drawn uniformly. `None` if that fails.
    pub(crate) fn draw_near(
        &mut self,
        position: &Position,
        safe: &[Cell],
        is_mine: impl Fn(Cell) -> bool,
        steps: u64,
        mut random: impl FnMut(usize) -> usize,
    ) -> Option<CellMap<bool>> {
        let (grid, budget) = (position.grid(), &mut Budget::new(steps, None));
        let is_open = |cell| position.tiles[cell].is_open();
        let frontier = grid.cells().filter(|&at| !is_open(at) && position.touches_open(at));
        let mut kept: Vec<Given> = frontier.map(|cell| (cell, is_mine(cell))).collect();
        for reach in REACHES {
            kept.retain(|&(cell, _)| safe.iter().all(|centre| centre.distance(cell) > reach));
            let given: Vec<Given> =
                safe.iter().map(|&cell| (cell, false)).chain(kept.iter().copied()).collect();
            match self.draw_given(position, &given, budget, &mut random) {
                Err(SampleError::NoLayout) => {}
                drawn => return drawn.ok(),
            }
        }
        None
    }

    /// The layouts with a mine among the cells fall into cases, by which of them is the first.
    fn choose_first_mine(
        &mut self,
        position: &Position,
        cells: &[Cell],
        budget: &mut Budget,
        random: Random,
    ) -> Result<Vec<Given>, SampleError> {
        let case = |first: usize| -> Vec<Given> {
            (0..=first).map(|index| (cells[index], index == first)).collect()
        };
        let mut layouts = Vec::new();
        for first in 0..cells.len() {
            match self.count(position, &case(first), budget) {
                Ok((count, _)) => layouts.push((first, count)),
                Err(SampleError::NoLayout) => {}
                Err(error) => return Err(error),
            }
        }
        choose(layouts.into_iter(), random).map(case).ok_or(SampleError::NoLayout)
    }

    fn count(
        &mut self,
        position: &Position,
        given: &[Given],
        budget: &mut Budget,
    ) -> Result<(Wide, Remaining), SampleError> {
        let Self { constraints, exact, tally } = self;
        constraints.load(position);
        budget.spend(constraints.padded.len() as u64 * STEPS_PER_PLACE)?;
        for &(cell, mine) in given {
            let place = constraints.padded.place(cell);
            match constraints.mark(place) {
                Mark::Unknown => constraints.settle(place, mine),
                mark if (mark == Mark::Mine) == mine => {}
                _ => return Err(SampleError::NoLayout),
            }
        }
        constraints.apply_pairs().map_err(CountError::from)?;
        constraints.list_clues(&mut exact.clues);
        let remaining = exact.sweep(constraints, position.mines, budget)?;
        let layouts = tally.count(&exact.graph, remaining, budget)?;
        Ok((layouts.ok_or(SampleError::NoLayout)?, remaining))
    }

    fn draw_given(
        &mut self,
        position: &Position,
        given: &[Given],
        budget: &mut Budget,
        random: Random,
    ) -> Result<CellMap<bool>, SampleError> {
        let (_, remaining) = self.count(position, given, budget)?;
        let Self { constraints, exact, tally } = self;
        let padded = constraints.padded;
        let mut mines = CellMap::from_fn(position.grid(), |cell| {
            constraints.mark(padded.place(cell)) == Mark::Mine
        });
        let groups = tally.draw(&exact.graph, random);
        let mut scatter = |mut places: Vec<usize>, count: i64| {
            for _ in 0..count {
                mines[padded.cell(places.swap_remove(random(places.len())))] = true;
            }
        };
        let mut left = remaining.mines;
        for (group, count) in groups {
            scatter(exact.frontiers.cells_of(group, constraints).collect(), count.into());
            left -= i64::from(count);
        }
        scatter(constraints.interior().collect(), left);
        Ok(mines)
    }
}
