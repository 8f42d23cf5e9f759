//! A board that is being dealt: its mines, and how far logic gets on it from the start cell.

use std::ops::ControlFlow;

use super::bias::Bias;
use super::uniform::candidates;
use super::{Dice, NoBoard};
use crate::board::{BoardSpec, Cell, CellMap};
use crate::game::{FirstClick, Layout};
use crate::solver::{Constraints, Mark, PaddedGrid};

/// The numbers to look at between two chances to cancel: a few milliseconds.
const TURNS_PER_REPORT: usize = 50_000;

pub(super) struct Dealer<'a> {
    pub spec: BoardSpec,
    pub padded: PaddedGrid,
    /// 1 at the place of each mine.
    pub mines: Vec<u8>,
    pub constraints: Constraints,
    /// What moving mines has changed.
    pub bias: Bias,
    start: Cell,
    /// The places that may hold a mine.
    candidates: Vec<u32>,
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

    /// Lays no mine beside the start from now on. The board must have room for that.
    pub fn keep_area_clear(&mut self) {
        let around = self.padded.around(self.padded.place(self.start)).map(|place| place as u32);
        self.candidates.retain(|place| !around.contains(place));
    }

    /// Covers the board and plays it from the start cell, as far as [`Self::deduce`] goes.
    pub fn restart(&mut self) -> Result<(), NoBoard> {
        self.poll_cancel()?;
        self.constraints.cover(self.spec.grid(), &self.mines);
        self.constraints.settle(self.padded.place(self.start), false);
        self.deduce()
    }

    /// Opens and marks all that follows from one or two numbers at a time.
    pub fn deduce(&mut self) -> Result<(), NoBoard> {
        while !self.constraints.advance(TURNS_PER_REPORT).expect("a layout fits its own numbers") {
            self.poll_cancel()?;
        }
        Ok(())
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
