//! What the solver makes of a position: the odds of each covered cell, or why no layout fits.

use super::propagate::{Constraints, Mark, PaddedGrid};
use crate::board::{Cell, Grid};

/// The odds of every covered cell of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    grid: Grid,
    marks: Vec<Mark>,
    chances: Vec<f64>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    exact: bool,
}

impl Analysis {
    /// Takes the marks of the constraints, and a chance for each place that is unknown there.
    pub(super) fn new(
        grid: Grid,
        constraints: &mut Constraints,
        chances: Vec<f64>,
        exact: bool,
    ) -> Self {
        let (safe, mines) =
            (constraints.cells_marked(Mark::Safe), constraints.cells_marked(Mark::Mine));
        Self { grid, marks: constraints.marks.clone(), chances, safe, mines, exact }
    }

    /// Whether the work fitted the budget. If not, what is called safe or a mine is still proved,
    /// but other cells may be certain too, and the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The odds of a covered cell; `None` for one that is open or off the board.
    #[inline]
    pub fn odds(&self, cell: Cell) -> Option<Odds> {
        let place = self.grid.contains(cell).then(|| PaddedGrid::of(self.grid).place(cell))?;
        match self.marks[place] {
            Mark::Blank | Mark::Number => None,
            Mark::Safe => Some(Odds::Safe),
            Mark::Mine => Some(Odds::Mine),
            Mark::Unknown => Some(Odds::Chance(self.chances[place])),
        }
    }

    /// The covered cells that are proved safe, in reading order.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The cells that are proved to be mines, in reading order.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// The first safe cell, or else the one with the lowest risk; `None` if only mines are covered.
    ///
    /// Among equal risks it takes the cell with the fewest neighbours, as a corner is the most
    /// likely to open an area, and then the first in reading order.
    pub fn safest(&self) -> Option<Cell> {
        if let Some(&safe) = self.safe.first() {
            return Some(safe);
        }
        let padded = PaddedGrid::of(self.grid);
        let unknown = || padded.body().filter(|&place| self.marks[place] == Mark::Unknown);
        let lowest = unknown().map(|place| self.chances[place]).reduce(f64::min)?;
        let on_board = |&&near: &&usize| self.marks[near] != Mark::Blank;
        unknown()
            .filter(|&place| self.chances[place] <= lowest * (1.0 + TIE))
            .min_by_key(|&place| padded.around(place).iter().filter(on_board).count())
            .map(|place| padded.cell(place))
    }
}

/// Risks closer than this, relative to their size, differ only by rounding.
pub(super) const TIE: f64 = 1e-9;

/// What a covered cell may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    /// No layout that fits has a mine here.
    Safe,
    /// Every layout that fits has a mine here.
    Mine,
    /// The chance of a mine, strictly between 0 and 1.
    Chance(f64),
}

impl Odds {
    /// The chance of a mine. It is 0 or 1 only where that is proved.
    pub fn probability(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Chance(chance) => chance,
        }
    }
}

/// Keeps rounding from making a chance look certain.
#[inline]
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}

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
