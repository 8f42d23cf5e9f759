use super::frame::Frame;
use super::sheet::{Mark, Sheet};
use super::split::Split;
use crate::board::{Cell, Grid};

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

    /// The odds of a cell, given what is possible there. The chance counts only if both are.
    #[inline]
    pub(super) fn of(possible: Split<bool>, chance: f64) -> Self {
        match possible {
            Split { mine: false, .. } => Self::Safe,
            Split { safe: false, .. } => Self::Mine,
            _ => Self::Chance(uncertain(chance)),
        }
    }
}

/// Keeps rounding from making a chance look certain.
#[inline]
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}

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
    /// Takes the marks of a sheet, and a chance for each place that is unknown there.
    pub(super) fn new(grid: Grid, sheet: &mut Sheet, chances: Vec<f64>, exact: bool) -> Self {
        let (safe, mines) = (sheet.cells_marked(Mark::Safe), sheet.cells_marked(Mark::Mine));
        Self { grid, marks: sheet.marks.clone(), chances, safe, mines, exact }
    }

    /// Whether the work fitted the budget. If not, what is called safe or a mine is still proved,
    /// but other cells may be certain too, and the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The odds of a covered cell; `None` for one that is open or off the board.
    #[inline]
    pub fn odds(&self, cell: Cell) -> Option<Odds> {
        let place = self.grid.contains(cell).then(|| Frame::of(self.grid).place(cell))?;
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
        let frame = Frame::of(self.grid);
        let unknown = || frame.body().filter(|&place| self.marks[place] == Mark::Unknown);
        let lowest = unknown().map(|place| self.chances[place]).reduce(f64::min)?;
        let on_board = |&&near: &&usize| self.marks[near] != Mark::Blank;
        unknown()
            .filter(|&place| self.chances[place] <= lowest * (1.0 + TIE))
            .min_by_key(|&place| frame.around(place).iter().filter(on_board).count())
            .map(|place| frame.cell(place))
    }
}
