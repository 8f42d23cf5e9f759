//! Says where a position is impossible.

use super::Solver;
use super::budget::Budget;
use super::subset::{Premises, cut_down};
use crate::board::{Cell, Grid, Position};

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// These numbers, in reading order, cannot all be right, whatever the mine total. As far as
    /// the budget reaches, none of them can be left out.
    #[error("no layout fits the numbers at {}", places(.0))]
    Numbers(Vec<Cell>),
    /// The numbers do not fit the mine total.
    ///
    /// The total can lie between `fewest` and `most`: some positions take 2 or 4 mines, but not 3.
    /// Past the budget the two are only bounds, and the total lies outside them.
    #[error("no layout has {mines} mines: the fewest that fit are {fewest}, and the most {most}")]
    Total {
        /// The position's total.
        mines: u32,
        /// The smallest total that fits.
        fewest: u32,
        /// The largest total that fits.
        most: u32,
    },
}

fn places(cells: &[Cell]) -> String {
    let place = |cell: &Cell| {
        let [row, col] = cell.numbered();
        format!("row {row}, column {col}")
    };
    cells.iter().map(place).collect::<Vec<_>>().join("; ")
}

impl Solver {
    /// A small set of numbers in conflict, given a cell where a conflict showed.
    pub(super) fn conflict_near(&mut self, position: &Position, centre: Cell) -> Vec<Cell> {
        // A small budget is meant to limit the odds, not to blur an error.
        let mut budget = Budget(self.budget.max(Self::DEFAULT_BUDGET));
        let mut conflict = |numbers: &[Cell], budget: &mut Budget| {
            let premises = Premises { numbers, ..Premises::default() };
            budget.lend(budget.0 / 2, |budget| self.fits_within(position, premises, budget))
                == Some(false)
        };
        let mut reach = 0;
        let mut numbers = numbers_near(position, centre, reach);
        while reach < Grid::MAX_SIDE && !conflict(&numbers, &mut budget) {
            reach += 1 + reach / 2;
            numbers = numbers_near(position, centre, reach);
        }
        cut_down(numbers, &mut budget, conflict)
    }
}

/// The open cells up to `reach` from `centre`, nearest first.
fn numbers_near(position: &Position, centre: Cell, reach: u16) -> Vec<Cell> {
    let grid = position.grid();
    let span =
        |middle: u16, side: u16| middle.saturating_sub(reach)..(middle + reach + 1).min(side);
    let mut numbers: Vec<Cell> = span(centre.row, grid.rows())
        .flat_map(|row| span(centre.col, grid.cols()).map(move |col| Cell::new(row, col)))
        .filter(|&cell| position.tiles[cell].is_open())
        .collect();
    numbers.sort_by_key(|cell| cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col)));
    numbers
}
