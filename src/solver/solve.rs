use super::budget::{Budget, Cancel};
use super::count::{CountError, Exact, NoLayoutError, Premises, cut_down, estimate};
use super::propagate::{Constraints, Mark};
use super::{Analysis, Contradiction};
use crate::board::{Cell, Grid, Position};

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
    pub(super) budget: u64,
    pub(super) cancel: Option<Cancel>,
    constraints: Constraints,
    /// For questions about part of a position. It is blank between them.
    blank: Constraints,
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

    /// A solver that gives up soon after `cancel` is set. What it answers then is of no use.
    #[doc(hidden)]
    pub fn until(cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..Self::new() }
    }

    /// A solver that spends up to `steps` on exact odds, and failing that fewer on estimates.
    ///
    /// At any budget it proves all that follows from one or two numbers at a time, and stays
    /// within 256 MB.
    pub fn with_budget(steps: u64) -> Self {
        Self {
            budget: steps,
            cancel: None,
            constraints: Constraints::default(),
            blank: Constraints::default(),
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
        self.constraints.load(position);
        match self.solve(position.mines) {
            Ok((chances, exact)) => {
                Ok(Analysis::new(position.grid(), &mut self.constraints, chances, exact))
            }
            Err(NoLayoutError::Conflict(conflict)) => {
                let cell = self.constraints.padded.cell(conflict.0);
                Err(Contradiction::Numbers(self.conflict_near(position, cell)))
            }
            Err(NoLayoutError::Total(remaining)) => {
                let found = i64::from(position.mines) - remaining.mines;
                Err(Contradiction::Total {
                    mines: position.mines,
                    fewest: (found + remaining.fewest) as u32,
                    most: (found + remaining.most + remaining.interior) as u32,
                })
            }
        }
    }

    /// The cells that one or two numbers show to be safe. They cost far less than the odds.
    pub(crate) fn plainly_safe(&mut self, position: &Position) -> Vec<Cell> {
        self.constraints.load(position);
        self.constraints
            .apply_pairs()
            .map_or(Vec::new(), |()| self.constraints.cells_marked(Mark::Safe))
    }

    /// Whether reading one number at a time shows a safe cell, with no help from flags.
    pub(crate) fn has_obvious_cell(&mut self, position: &Position) -> bool {
        self.constraints.load(position);
        self.constraints.apply_singles().is_ok()
            && !self.constraints.cells_marked(Mark::Safe).is_empty()
    }

    /// Marks the certain cells, and returns the chances and whether they are exact.
    fn solve(&mut self, total: u32) -> Result<(Vec<f64>, bool), NoLayoutError> {
        let Self { constraints, exact, .. } = self;
        let mut budget = Budget::new(self.budget, self.cancel.as_ref());
        constraints.apply_singles()?;
        constraints.list_clues(&mut exact.clues);
        if exact.clues.len() > MANY_CLUES {
            exact.drop_counts();
        }
        let quick = (exact.clues.len() as u64 * QUICK_STEPS_PER_CLUE).min(self.budget / 16);
        let mut outcome = budget.lend(quick, |budget| exact.solve(constraints, total, budget));
        if let Err(CountError::OverBudget) = outcome {
            constraints.apply_pairs()?;
            constraints.list_clues(&mut exact.clues);
            outcome = exact.solve(constraints, total, &mut budget);
        }
        match outcome {
            Ok(chances) => Ok((chances, true)),
            Err(CountError::NoLayout(error)) => Err(error),
            Err(CountError::OverBudget) => {
                let budget = &mut Budget::new(self.budget / 2, self.cancel.as_ref());
                Ok((estimate(exact, constraints, total, budget)?, false))
            }
        }
    }

    /// Settles some cells of a dealt board where one or two numbers settle none. False if no cell
    /// is certain, the mine total included.
    pub(crate) fn settle_some(&mut self, constraints: &mut Constraints, total: u32) -> bool {
        let certain = self.certain_cells(constraints, total, false).unwrap_or_default();
        certain.iter().for_each(|&(place, mine)| constraints.settle(place, mine));
        !certain.is_empty()
    }

    /// Opens every cell of a dealt board that is certainly safe, the mine total included, where one
    /// or two numbers settle none. It marks no mine. False if there is none, or past the budget.
    pub(crate) fn open_all_safe(&mut self, constraints: &mut Constraints, total: u32) -> bool {
        let mut safe = self.certain_cells(constraints, total, true).unwrap_or_default();
        safe.retain(|&(_, mine)| !mine);
        safe.iter().for_each(|&(place, _)| constraints.settle(place, false));
        !safe.is_empty()
    }

    /// Lists certain places, each with whether it is a mine. Unless the caller `needs_all`, the mine
    /// total is used only if the numbers alone settle nothing.
    fn certain_cells(
        &mut self,
        constraints: &mut Constraints,
        total: u32,
        needs_all: bool,
    ) -> Option<Vec<(usize, bool)>> {
        let (exact, mut budget) = (&mut self.exact, Budget::new(self.budget, self.cancel.as_ref()));
        constraints.list_clues(&mut exact.clues);
        let remaining = exact.sweep(constraints, total, &mut budget).ok()?;
        let mut certain = Vec::new();
        if !needs_all {
            exact.list_certain(&mut certain);
        }
        if needs_all || (certain.is_empty() && !remaining.is_slack()) {
            let interior = exact.apply_total(remaining, &mut budget).ok()?;
            exact.list_certain(&mut certain);
            if interior.mine != interior.safe {
                certain.extend(constraints.interior().map(|place| (place, interior.mine)));
            }
        }
        Some(certain)
    }

    /// Whether no layout fits the premises. It is `None` if that takes over half of the budget.
    pub(super) fn refutes(
        &mut self,
        position: &Position,
        premises: Premises,
        budget: &mut Budget,
    ) -> Option<bool> {
        let fit = |budget: &mut _| premises.fit(position, &mut self.blank, &mut self.exact, budget);
        budget.lend(budget.left / 2, fit).map(|fits| !fits)
    }

    /// A small set of numbers in conflict, given a cell where a conflict showed.
    fn conflict_near(&mut self, position: &Position, centre: Cell) -> Vec<Cell> {
        // A small budget is meant to limit the odds, not to blur an error.
        let mut budget = Budget::new(self.budget.max(Self::DEFAULT_BUDGET), self.cancel.as_ref());
        let mut conflict = |numbers: &[Cell], budget: &mut Budget| {
            self.refutes(position, Premises { numbers, ..Premises::default() }, budget)
                == Some(true)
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
    let square = Cell::all_in(position.grid().square(centre, reach));
    let mut numbers: Vec<Cell> = square.filter(|&cell| position.tiles[cell].is_open()).collect();
    numbers.sort_by_key(|cell| cell.distance(centre));
    numbers
}
