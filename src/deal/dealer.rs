//! A board that is being dealt: its mines, and how far logic gets on it from the start cell.
//!
//! A board's depth says how much logic it has asked for: 0 for single numbers, 1 for two at a time,
//! and 1 more for each stall.

use std::ops::{Add, ControlFlow, RangeInclusive, Sub};

use super::Dice;
use super::uniform::candidates;
use crate::board::{BoardSpec, Cell, CellMap};
use crate::game::{FirstClick, Grade, Layout};
use crate::solver::{Constraints, Mark, PaddedGrid, Solver};

pub(super) const SINGLES: u32 = 0;
pub(super) const PAIRS: u32 = 1;

/// The depths of a grade's boards.
pub(super) fn depths(grade: Grade) -> RangeInclusive<u32> {
    match grade {
        Grade::Easy => SINGLES..=SINGLES,
        Grade::Medium => PAIRS..=PAIRS,
        Grade::Hard => PAIRS + 1..=PAIRS + 2,
        Grade::Evil => PAIRS + 3..=u32::MAX,
    }
}

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoBoard {
    /// None was found within the budget. There may be none.
    #[error("no board that needs no guess was found")]
    GaveUp,
    /// The caller asked to stop.
    #[error("dealing was cancelled")]
    Cancelled,
}

/// The numbers to look at between two chances to cancel: a few milliseconds.
const TURNS_PER_REPORT: usize = 50_000;
// What a play costs besides its cells, in steps of one cell played.
const STEPS_PER_PLAY: u64 = 16;
const STEPS_PER_DEPTH: u64 = 32;
const CELLS_COVERED_PER_STEP: u64 = 16;

pub(super) struct Dealer<'a> {
    pub spec: BoardSpec,
    pub padded: PaddedGrid,
    /// 1 at the place of each mine.
    pub mines: Vec<u8>,
    pub constraints: Constraints,
    pub solver: Solver,
    /// The depths that a board may have. Play goes no deeper.
    pub wanted: RangeInclusive<u32>,
    /// The depth that the last play from the start reached.
    pub depth: u32,
    /// What moving mines has changed.
    pub bias: Bias,
    pub start: Cell,
    /// The places that may hold a mine.
    pub candidates: Vec<u32>,
    progress: &'a mut dyn FnMut(f32) -> ControlFlow<()>,
    done: f32,
}

impl<'a> Dealer<'a> {
    pub fn new(
        spec: BoardSpec,
        start: Cell,
        first_click: FirstClick,
        progress: &'a mut dyn FnMut(f32) -> ControlFlow<()>,
    ) -> Self {
        let padded = PaddedGrid::of(spec.grid());
        let candidates = candidates(spec, start, first_click);
        let candidates = candidates.into_iter().map(|cell| padded.place(cell) as u32).collect();
        let mines = vec![0; padded.len()];
        Self {
            spec,
            padded,
            mines,
            constraints: Constraints::default(),
            solver: Solver::new(),
            wanted: SINGLES..=PAIRS,
            depth: SINGLES,
            bias: Bias::default(),
            start,
            candidates,
            progress,
            done: 0.0,
        }
    }

    /// Lays the mines afresh, uniformly.
    pub fn shuffle(&mut self, dice: &mut Dice) {
        self.mines.fill(0);
        for laid in 0..self.spec.mines() as usize {
            let drawn = laid + dice.below(self.candidates.len() - laid);
            self.candidates.swap(laid, drawn);
            self.mines[self.candidates[laid] as usize] = 1;
        }
    }

    /// A random place that may hold a mine.
    pub fn draw_candidate(&self, dice: &mut Dice) -> usize {
        self.candidates[dice.below(self.candidates.len())] as usize
    }

    /// Up to `most` places that may hold a mine, nearest to the start first.
    pub fn nearest_candidates(&self, most: usize) -> Vec<usize> {
        let mut places: Vec<usize> = self.candidates.iter().map(|&place| place as usize).collect();
        let distance =
            |&place: &usize| (self.padded.cell(place).squared_distance(self.start), place);
        if most < places.len() {
            places.select_nth_unstable_by_key(most, distance);
            places.truncate(most);
        }
        places.sort_unstable_by_key(distance);
        places
    }

    /// Moves a mine without telling the constraints.
    pub fn shift(&mut self, from: usize, to: usize) {
        self.mines[from] = 0;
        self.bias = self.bias + self.bias_of_mine(to) - self.bias_of_mine(from);
        self.mines[to] = 1;
    }

    /// What a mine at this place adds, compared with none there.
    pub fn bias_of_mine(&self, place: usize) -> Bias {
        let Self { padded, constraints, mines, .. } = self;
        let mines_around = |place| padded.around(place).iter().map(|&near| mines[near]).sum::<u8>();
        let pairs = mines_around(place).into();
        let mut bias = Bias { border: 0, pairs, zeros: -i64::from(pairs == 0) };
        for near in padded.around(place) {
            if constraints.mark(near) == Mark::Blank {
                bias.border = 1;
            } else if mines[near] == 0 && mines_around(near) == mines[place] {
                bias.zeros -= 1;
            }
        }
        bias
    }

    /// Whether the mines leave room for a 0 at the start.
    pub fn area_fits(&self) -> bool {
        self.spec.grid().neighbours(self.start).count() < self.spec.safe_cells()
    }

    /// Lays no mine beside the start from now on. The board must have room for that.
    pub fn keep_area_clear(&mut self) {
        let around = self.padded.around(self.padded.place(self.start)).map(|place| place as u32);
        self.candidates.retain(|place| !around.contains(place));
    }

    /// Covers the board and plays it from the start cell, no deeper than it needs or is wanted.
    pub fn restart(&mut self) -> Result<(), NoBoard> {
        self.play(usize::MAX)
    }

    /// As [`Self::restart`], but stops at some point after `horizon` cells are settled.
    pub fn play(&mut self, horizon: usize) -> Result<(), NoBoard> {
        self.poll_cancel()?;
        self.constraints.cover(self.spec.grid(), &self.mines);
        self.constraints.settle(self.padded.place(self.start), false);
        // A pass of single numbers first is of use only to tell the two depths apart.
        self.depth = if self.wanted == (SINGLES..=PAIRS) { PAIRS } else { SINGLES };
        loop {
            self.advance(self.depth >= PAIRS, horizon)?;
            if self.settled() > horizon || self.is_cleared() || self.depth == *self.wanted.end() {
                return Ok(());
            }
            if self.depth >= PAIRS {
                self.poll_cancel()?;
                if !self.solver.open_all_safe(&mut self.constraints, self.spec.mines()) {
                    return Ok(());
                }
            }
            self.depth += 1;
        }
    }

    /// Opens and marks all that follows from one number at a time, and from two if those are wanted.
    pub fn deduce(&mut self) -> Result<(), NoBoard> {
        self.advance(*self.wanted.end() >= PAIRS, usize::MAX)
    }

    fn advance(&mut self, pairs: bool, horizon: usize) -> Result<(), NoBoard> {
        let turns = TURNS_PER_REPORT.min(horizon / 2);
        let advance = if pairs { Constraints::advance } else { Constraints::advance_singles };
        while !advance(&mut self.constraints, turns).expect("a layout fits its own numbers")
            && self.settled() <= horizon
        {
            self.poll_cancel()?;
        }
        Ok(())
    }

    /// The cells that are open or known to be mines.
    pub fn settled(&self) -> usize {
        self.spec.grid().area() - self.constraints.unknown_cells()
    }

    /// What the last play counts against a budget. The solver's own steps are left out, since a
    /// later release may count them otherwise.
    pub fn steps_played(&self, horizon: usize) -> u64 {
        STEPS_PER_PLAY
            + STEPS_PER_DEPTH * u64::from(self.depth)
            + self.spec.grid().area() as u64 / CELLS_COVERED_PER_STEP
            + self.settled().min(horizon) as u64
    }

    /// Whether the last play from the start cleared the board, at a wanted depth.
    pub fn is_wanted(&self) -> bool {
        self.is_cleared() && self.wanted.contains(&self.depth)
    }

    /// The mines among the unknown cells.
    pub fn mines_left(&self) -> usize {
        self.spec.mines() as usize - self.constraints.mines_found()
    }

    /// Whether the cells that are left are all safe or all mines, as the counter then shows.
    pub fn is_cleared(&self) -> bool {
        self.mines_left() == 0 || self.mines_left() == self.constraints.unknown_cells()
    }

    /// Passes on the highest share of the work reported so far, and offers to cancel.
    pub fn report(&mut self, done: f32) -> Result<(), NoBoard> {
        self.done = self.done.max(done.min(1.0));
        match (self.progress)(self.done) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(NoBoard::Cancelled),
        }
    }

    /// Offers to cancel.
    pub fn poll_cancel(&mut self) -> Result<(), NoBoard> {
        self.report(self.done)
    }

    pub fn layout(&self) -> Layout {
        let mines =
            CellMap::from_fn(self.spec.grid(), |cell| self.mines[self.padded.place(cell)] == 1);
        Layout::new(&mines, Some(self.start)).expect("no mine is laid on the start, or moved there")
    }
}

/// How far moving mines has taken a board from the uniform one that was dealt.
///
/// The easy ways to help logic along make openings, clump the mines and push them to the border.
/// Repair keeps count of all three, and prefers the moves that bring the counts back.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bias {
    /// The mines in the outermost rows and columns.
    pub border: i64,
    /// The pairs of mines that touch.
    pub pairs: i64,
    /// The cells with no mine on or beside them.
    pub zeros: i64,
}

impl Bias {
    /// Whether it is no more than one move can cause.
    pub fn is_slight(self) -> bool {
        self.border == 0 && self.pairs.abs() <= 2 && self.zeros.abs() <= 1
    }

    /// The squared distance from no bias. What varies less between uniform boards weighs more.
    pub fn size(self) -> i64 {
        8 * self.border.pow(2) + self.pairs.pow(2) + 2 * self.zeros.pow(2)
    }
}

impl Add for Bias {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            border: self.border + other.border,
            pairs: self.pairs + other.pairs,
            zeros: self.zeros + other.zeros,
        }
    }
}

impl Sub for Bias {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            border: self.border - other.border,
            pairs: self.pairs - other.pairs,
            zeros: self.zeros - other.zeros,
        }
    }
}
