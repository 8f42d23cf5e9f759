//! The adviser, which tries each way to choose a guess in turn, and the reasons that it gives.

use super::endgame::Endgame;
use super::fifty_fifty::Swap;
use super::hypothesis::Hypothesis;
use super::look_ahead::{Buffers, LookAhead};
use super::network::LEARNED;
use super::region::Region;
use super::{fifty_fifty, region};
use crate::board::{Cell, Position};
use crate::solver::analysis::TIE;
use crate::solver::budget::{Budget, BudgetError, Cancel};
use crate::solver::count::{Weight, Wide};
use crate::solver::propagate::Mark;
use crate::solver::{Analysis, Odds};

/// The cell to open when none is safe.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine; an estimate where the analysis is not exact.
    pub risk: f64,
    /// Why this one.
    pub why: Why,
}

/// The reason for a guess. Lists of cells are in reading order, and include the guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Why {
    /// No other cell can ever resolve this 50/50. Its risk must be taken anyway, and its number may help.
    FiftyFifty {
        /// The cells that lie one way or the other.
        cells: Vec<Cell>,
    },
    /// The cell is safe, or else part of a 50/50 that nothing can resolve. The adviser weighs that
    /// among the [`Prospects`](Self::Prospects), and does not give this reason.
    SafeOrFiftyFifty {
        /// The cells that would make the 50/50.
        cells: Vec<Cell>,
    },
    /// Every way to play on was searched, and none wins more often.
    Endgame {
        /// The exact chance of winning the game.
        chance: f64,
    },
    /// Nothing outside these cells can tell anything about them, and no guess clears them more often.
    Pocket {
        /// The cells that are sealed off.
        cells: Vec<Cell>,
        /// The exact chance of clearing them.
        chance: f64,
    },
    /// Another cell is safer, but this one has better prospects for the moves after it.
    Prospects,
    /// No cell is safer.
    Safest,
}

/// Up to this many layouts, an exact search is tried.
const ENDGAME_LAYOUTS: u32 = 2000;
/// It gets this part of the budget.
const ENDGAME_SHARE: u64 = 16;

/// A part of the adviser that can be switched off, to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`docs/adviser.md` describes each")]
pub enum Part {
    LookAhead,
    ThirdMove,
    FiftyFifties,
    Pockets,
    Endgame,
}

/// Picks the cell to open when none is safe. Keep one for many positions: it reuses its memory.
///
/// Each method takes a position and the [`Analysis`] of that same position.
///
/// ```
/// use minesweeper::board::{Cell, CellMap, Grid, Position, Tile};
/// use minesweeper::solver::{Adviser, Solver, Why};
///
/// // 1 *
/// // 1 *
/// let mut tiles = CellMap::filled(Grid::new(2, 2)?, Tile::Open(1));
/// let pair = vec![Cell::new(0, 1), Cell::new(1, 1)];
/// pair.iter().for_each(|&cell| tiles[cell] = Tile::Covered);
/// let position = Position { tiles, mines: 1 };
///
/// let analysis = Solver::new().analyse(&position)?;
/// let guess = Adviser::new().guess(&position, &analysis).expect("no cell is safe");
/// assert_eq!((guess.risk, guess.why), (0.5, Why::FiftyFifty { cells: pair }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Adviser {
    budget: u64,
    pub(in crate::solver) cancel: Option<Cancel>,
    left_out: Option<Part>,
    real: Hypothesis,
    supposed: Hypothesis,
    buffers: Buffers,
    /// The places of the real position's unknown cells.
    unknown: Vec<usize>,
}

impl Default for Adviser {
    fn default() -> Self {
        Self::new()
    }
}

impl Adviser {
    /// The steps that [`Adviser::new`] allows for a question. A step takes about a nanosecond.
    pub const DEFAULT_BUDGET: u64 = 300_000_000;

    /// An adviser with the default budget.
    pub fn new() -> Self {
        Self::with_budget(Self::DEFAULT_BUDGET)
    }

    /// An adviser that spends up to `steps` on a question. Past them it names the best cell so
    /// far, or else the safest.
    pub fn with_budget(steps: u64) -> Self {
        let (real, supposed, buffers, unknown) = Default::default();
        Self { budget: steps, cancel: None, left_out: None, real, supposed, buffers, unknown }
    }

    #[doc(hidden)]
    pub fn without(part: Part) -> Self {
        Self { left_out: Some(part), ..Self::new() }
    }

    /// The guess with the best chance of winning, and why. `None` if there is no need to guess: a
    /// cell is safe, or only mines are covered.
    pub fn guess(&mut self, position: &Position, analysis: &Analysis) -> Option<Guess> {
        if !analysis.safe().is_empty() {
            return None;
        }
        let safest = analysis.safest()?;
        let risk = |cell| analysis.odds(cell).map_or(0.0, Odds::probability);
        self.load(position, analysis);
        let (cell, why) =
            match self.choose(analysis, &mut Budget::new(self.budget, self.cancel.as_ref())) {
                Some((place, why)) => (self.real.cell(place), why),
                None => (safest, Why::Safest),
            };
        let is_safest = risk(cell) <= risk(safest) * (1.0 + TIE);
        let why = if why == Why::Prospects && is_safest { Why::Safest } else { why };
        let risk = if matches!(why, Why::FiftyFifty { .. }) { 0.5 } else { risk(cell) };
        Some(Guess { cell, risk, why })
    }

    /// The cells of the unavoidable 50/50 that this cell is part of, in reading order. Other cells
    /// may still be safe: opening them could not resolve it.
    #[doc(hidden)]
    pub fn fifty_fifty(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        cell: Cell,
    ) -> Option<Vec<Cell>> {
        self.find_fifty_fifty(position, analysis, cell).ok().flatten()
    }

    /// The same, but it tells a search that gave up from one that found nothing.
    pub(in crate::solver) fn find_fifty_fifty(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        cell: Cell,
    ) -> Result<Option<Vec<Cell>>, BudgetError> {
        let Some(Odds::Chance(risk)) = analysis.odds(cell) else {
            return Ok(None);
        };
        if analysis.is_exact() && !fifty_fifty::is_even(risk) {
            return Ok(None);
        }
        self.load(position, analysis);
        let (place, budget) =
            (self.real.place(cell), &mut Budget::new(self.budget, self.cancel.as_ref()));
        let mut swap = self.hidden_chain(place, budget);
        if swap.is_none() {
            self.count(analysis, budget).ok_or(BudgetError)?;
            swap = self.hidden_swap(place, budget)?;
        }
        Ok(swap.map(|swap| self.cells(swap.cells())))
    }

    /// The exact chance of winning by guessing this cell and playing perfectly after it. `None`
    /// if the cell is open, if any cell is safe, or if too many layouts are left to search.
    #[doc(hidden)]
    pub fn winning_chance(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        cell: Cell,
    ) -> Option<f64> {
        let odds = analysis.odds(cell).filter(|_| analysis.safe().is_empty())?;
        if odds == Odds::Mine {
            return Some(0.0);
        }
        let budget = &mut Budget::new(self.budget, self.cancel.as_ref());
        self.load(position, analysis);
        self.count(analysis, budget)?;
        let (region, place) = (self.whole_region(budget)?, self.real.place(cell));
        let bit = region.places.iter().position(|&other| other == place)?;
        Endgame::new(&region, budget).chance_after(bit).ok()
    }

    fn uses(&self, part: Part) -> bool {
        self.left_out != Some(part)
    }

    fn load(&mut self, position: &Position, analysis: &Analysis) {
        self.real.load(position, analysis);
        self.real.constraints.list_marked(Mark::Unknown, &mut self.unknown);
    }

    /// Counts the real position. `None` if that is too hard, or if rounding made a cell look certain.
    fn count(&mut self, analysis: &Analysis, budget: &mut Budget) -> Option<()> {
        let fits =
            analysis.is_exact() && self.buffers.counter.count(&mut self.real, budget).ok()?;
        (fits && self.real.constraints.unknown_cells() == self.unknown.len()).then_some(())
    }

    /// The moves that are proved best come first, the cheapest to find before the others.
    fn choose(&mut self, analysis: &Analysis, budget: &mut Budget) -> Option<(usize, Why)> {
        let is_even = |&place: &usize| {
            let odds = analysis.odds(self.real.cell(place));
            odds.is_some_and(|odds| fifty_fifty::is_even(odds.probability()))
        };
        let mut even: Vec<usize> = self.unknown.iter().copied().filter(is_even).collect();
        even.retain(|_| self.uses(Part::FiftyFifties));
        let chain = budget.lend(self.budget / 4, |budget| {
            even.iter().find_map(|&place| self.hidden_chain(place, budget))
        });
        if let Some(swap) = chain {
            return Some(self.take(&swap));
        }
        self.count(analysis, budget)?;
        let swap = budget.lend(self.budget / 4, |budget| {
            even.iter().find_map(|&place| self.hidden_swap(place, budget).ok()?)
        });
        if let Some(swap) = swap {
            return Some(self.take(&swap));
        }
        let share = self.budget / ENDGAME_SHARE;
        (budget.lend(share, |budget| self.play_endgame(budget)))
            .or_else(|| budget.lend(share, |budget| self.play_pocket(budget)))
            .or_else(|| self.weigh_prospects(budget))
    }

    fn hidden_chain(&self, place: usize, budget: &mut Budget) -> Option<Swap> {
        fifty_fifty::chain(&self.real, place, budget).ok().filter(|swap| swap.is_hidden(&self.real))
    }

    fn hidden_swap(
        &mut self,
        place: usize,
        budget: &mut Budget,
    ) -> Result<Option<Swap>, BudgetError> {
        let Self { real, supposed, buffers, .. } = self;
        let swap = fifty_fifty::decided_by(real, place, supposed, &mut buffers.counter, budget)?;
        Ok(swap.is_hidden(real).then_some(swap))
    }

    fn take(&self, fifty_fifty: &Swap) -> (usize, Why) {
        (fifty_fifty.sides[0][0], Why::FiftyFifty { cells: self.cells(fifty_fifty.cells()) })
    }

    fn whole_region(&self, budget: &mut Budget) -> Option<Region> {
        // The count is a float, and may be a hair above the whole number.
        if self.real.layouts >= Wide::of(ENDGAME_LAYOUTS + 1) {
            return None;
        }
        let (places, mines) = (self.unknown.clone(), self.real.mines_left());
        Region::list(&self.real, places, mines..=mines, ENDGAME_LAYOUTS as usize, budget).ok()
    }

    fn play_endgame(&self, budget: &mut Budget) -> Option<(usize, Why)> {
        let region = self.uses(Part::Endgame).then(|| self.whole_region(budget))??;
        let (place, chance) = Endgame::new(&region, budget).best().ok()?;
        Some((place, Why::Endgame { chance }))
    }

    fn play_pocket(&self, budget: &mut Budget) -> Option<(usize, Why)> {
        let most = ENDGAME_LAYOUTS as usize;
        let region =
            self.uses(Part::Pockets).then(|| region::find_pocket(&self.real, most, budget))??;
        let (place, chance) = Endgame::new(&region, budget).best().ok()?;
        Some((place, Why::Pocket { cells: self.cells(region.places.into_iter()), chance }))
    }

    fn weigh_prospects(&mut self, budget: &mut Budget) -> Option<(usize, Why)> {
        if !self.uses(Part::LookAhead) {
            return None;
        }
        let goes_deeper = self.uses(Part::ThirdMove);
        let mut look_ahead = LookAhead { network: &LEARNED, buffers: &mut self.buffers, budget };
        Some((look_ahead.best(&mut self.real, goes_deeper)?, Why::Prospects))
    }

    /// For training: the choice, if any, and the position as counted. `None` if that is too hard.
    #[doc(hidden)]
    pub fn choose_and_count(
        &mut self,
        position: &Position,
        analysis: &Analysis,
    ) -> Option<(Option<(usize, Why)>, Hypothesis)> {
        let budget = &mut Budget::new(self.budget, None);
        self.load(position, analysis);
        self.count(analysis, budget)?;
        Some((self.choose(analysis, budget), self.real.clone()))
    }

    /// The cells at these places, in reading order.
    fn cells(&self, places: impl Iterator<Item = usize>) -> Vec<Cell> {
        let mut cells: Vec<Cell> = places.map(|place| self.real.cell(place)).collect();
        cells.sort_unstable();
        cells
    }
}
