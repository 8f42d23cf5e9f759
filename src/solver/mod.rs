//! Reasoning over what a player can see: which cells are certain, and the odds of the rest.
//!
//! [`Solver`] has an example. Nothing here knows where the mines are, or reads a clock.
//! A later release may estimate, guess and break ties differently, and count its steps otherwise.

mod adviser;
mod analysis;
mod budget;
mod contradiction;
mod estimate;
mod exact;
mod frame;
mod frontier;
mod graph;
mod order;
mod pairs;
#[doc(hidden)]
pub mod proof;
mod sheet;
mod split;
mod subset;
mod tally;
mod totals;
mod weight;

#[doc(hidden)]
pub use adviser::Part;
pub use adviser::{Adviser, Guess, Why};
pub use analysis::{Analysis, Odds};
pub use contradiction::Contradiction;
pub(crate) use frame::Frame;
pub(crate) use sheet::{Mark, Sheet};

use crate::board::{Cell, Position};
use budget::Budget;
use exact::{Exact, Failure, Misfit};

/// On a played position the sweep finds what pairs of numbers settle faster than a search for
/// them does. It gets this many steps for each number before that search is made.
const QUICK_STEPS_PER_CLUE: u64 = 5000;
/// This many clues need the memory that an earlier position's counts may still hold.
const MANY_CLUES: usize = 20_000;

/// Works out the odds of positions. Keep one for many positions: it reuses its memory.
///
/// ```
/// use minesweeper::board::{Cell, CellMap, Grid, Position, Tile};
/// use minesweeper::solver::{Odds, Solver};
///
/// // 1 2 1
/// // * * *
/// // * * *
/// let mut tiles = CellMap::filled(Grid::new(3, 3)?, Tile::Covered);
/// for (col, number) in [(0, 1), (1, 2), (2, 1)] {
///     tiles[Cell::new(0, col)] = Tile::Open(number);
/// }
/// let analysis = Solver::new().analyse(&Position { tiles, mines: 3 })?;
///
/// assert!(analysis.is_exact());
/// assert_eq!(analysis.safe(), [Cell::new(1, 1)]);
/// assert_eq!(analysis.mines(), [Cell::new(1, 0), Cell::new(1, 2)]);
/// assert_eq!(analysis.odds(Cell::new(2, 0)), Some(Odds::Chance(1.0 / 3.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    budget: u64,
    sheet: Sheet,
    /// For questions about part of a position. It is blank between them.
    excerpt: Sheet,
    exact: Exact,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The steps that [`Solver::new`] allows for a position. A step takes about a nanosecond.
    pub const DEFAULT_BUDGET: u64 = 600_000_000;

    /// A solver with the default budget.
    pub fn new() -> Self {
        Self::with_budget(Self::DEFAULT_BUDGET)
    }

    /// A solver that spends up to `steps` on exact odds, and failing that fewer on estimates.
    ///
    /// At any budget it proves all that follows from one or two numbers at a time, and stays
    /// within 256 MB.
    pub fn with_budget(steps: u64) -> Self {
        Self {
            budget: steps,
            sheet: Sheet::default(),
            excerpt: Sheet::default(),
            exact: Exact::default(),
        }
    }

    /// The odds of every covered cell, with all layouts that fit taken as equally likely.
    ///
    /// Flags and question marks are the player's opinion, and count as covered.
    ///
    /// # Errors
    /// If no layout fits. Past the budget, that can go unnoticed.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Contradiction> {
        self.sheet.load(position);
        match self.solve(position.mines) {
            Ok((chances, exact)) => {
                Ok(Analysis::new(position.grid(), &mut self.sheet, chances, exact))
            }
            Err(Misfit::Clash(clash)) => {
                let cell = self.sheet.frame.cell(clash.0);
                Err(Contradiction::Numbers(self.conflict_near(position, cell)))
            }
            Err(Misfit::Total(stock)) => {
                let found = i64::from(position.mines) - stock.mines;
                Err(Contradiction::Total {
                    mines: position.mines,
                    fewest: (found + stock.fewest) as u32,
                    most: (found + stock.most + stock.interior) as u32,
                })
            }
        }
    }

    /// The cells that one or two numbers show to be safe. They cost far less than the odds.
    pub(crate) fn plainly_safe(&mut self, position: &Position) -> Vec<Cell> {
        self.sheet.load(position);
        self.sheet.apply_pairs().map_or(Vec::new(), |()| self.sheet.cells_marked(Mark::Safe))
    }

    /// Marks the certain cells, and returns the chances and whether they are exact.
    fn solve(&mut self, total: u32) -> Result<(Vec<f64>, bool), Misfit> {
        let Self { sheet, exact, .. } = self;
        let mut budget = Budget(self.budget);
        sheet.apply_singles()?;
        sheet.list_clues(&mut exact.clues);
        if exact.clues.len() > MANY_CLUES {
            exact.drop_counts();
        }
        let quick = (exact.clues.len() as u64 * QUICK_STEPS_PER_CLUE).min(self.budget / 16);
        let mut outcome = budget.lend(quick, |budget| exact.solve(sheet, total, budget));
        if let Err(Failure::TooHard) = outcome {
            sheet.apply_pairs()?;
            sheet.list_clues(&mut exact.clues);
            outcome = exact.solve(sheet, total, &mut budget);
        }
        match outcome {
            Ok(chances) => Ok((chances, true)),
            Err(Failure::Misfit(misfit)) => Err(misfit),
            Err(Failure::TooHard) => {
                Ok((estimate::estimate(exact, sheet, total, &mut Budget(self.budget / 2))?, false))
            }
        }
    }

    /// Settles some cells of a dealt board where one or two numbers settle none. False if no cell
    /// is certain, the mine total included.
    pub(crate) fn settle_some(&mut self, sheet: &mut Sheet, total: u32) -> bool {
        let (exact, mut budget) = (&mut self.exact, Budget(self.budget));
        sheet.list_clues(&mut exact.clues);
        let Ok(stock) = exact.sweep(sheet, total, &mut budget) else {
            return false;
        };
        let mut certain = Vec::new();
        exact.list_certain(&mut certain);
        if certain.is_empty()
            && !stock.is_slack()
            && let Ok(interior) = exact.apply_total(stock, &mut budget)
        {
            exact.list_certain(&mut certain);
            if interior.mine != interior.safe {
                let places = sheet.frame.body().filter(|&place| sheet.is_interior(place));
                certain.extend(places.map(|place| (place, interior.mine)));
            }
        }
        certain.iter().for_each(|&(place, mine)| sheet.settle(place, mine));
        !certain.is_empty()
    }
}
