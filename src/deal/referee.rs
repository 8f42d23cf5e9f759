//! Enforces fair and strict play by judging each move before it is made, and moving mines if
//! needed.

use std::collections::BTreeSet;

use super::Dice;
use crate::board::{BoardSpec, Cell, CellMap, Position};
use crate::game::{Action, Event, Game, Mines, Ruling, Setup, Status};
use crate::solver::{Adviser, Analysis, Assessment, SampleError, Sampler, Solver, Verdict, Wanted};

/// The rules that override luck when the player guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairness {
    /// If true, a forced guess is always safe.
    pub forgives: bool,
    /// If true, a needless guess always hits a mine.
    pub strict: bool,
}

impl Fairness {
    /// Returns the rules for a game's mode and its strict setting.
    pub fn of(setup: Setup) -> Self {
        Self { forgives: setup.mode.forgives_guesses(), strict: setup.strict }
    }
}

/// The cells where a guess would count as forced in the current position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forced {
    /// No cell is safe, so the player may guess any cell that isn't a certain mine.
    Anywhere,
    /// There is a safe cell, but the listed cells are in unavoidable 50/50s. They are in reading
    /// order.
    Only(Vec<Cell>),
    /// There is a safe cell, and no guess is known to be forced.
    Nowhere,
    /// No cell is proved safe, but the odds are only estimates, so the solver may have missed one.
    Unknown,
}

/// Judges moves in fair and strict games. Reuse one referee for many moves to avoid reallocating
/// its buffers.
#[derive(Clone, Debug)]
pub struct Referee {
    steps: u64,
    solver: Solver,
    adviser: Adviser,
    sampler: Sampler,
}

impl Default for Referee {
    fn default() -> Self {
        Self::with_budget(Self::DEFAULT_BUDGET)
    }
}

impl Referee {
    /// The largest board, in cells, that supports fair and strict play. Judging and redrawing take
    /// time proportional to the area, and at this size an ordinary move still takes well under a
    /// frame.
    pub const MOST_CELLS: usize = 10_000;

    /// The default number of steps for calculating the odds. Including estimates, 50/50 detection
    /// and redrawing, a whole move costs at most about five times as much.
    pub const DEFAULT_BUDGET: u64 = 8_000_000;

    /// Whether fair and strict play are available on this board.
    pub fn takes(spec: BoardSpec) -> bool {
        spec.grid().area() <= Self::MOST_CELLS
    }

    /// Creates a referee that spends up to `steps` on the odds. Its other budgets scale to match.
    pub fn with_budget(steps: u64) -> Self {
        Self {
            steps,
            solver: Solver::with_budget(steps),
            adviser: Adviser::with_budget(steps / 2),
            sampler: Sampler::default(),
        }
    }

    /// Returns the events to apply, in order, just before `event`.
    ///
    /// The list is empty unless `event` makes or redoes a guess, or is a first click that would hit
    /// a mine on a board whose layout was supplied in advance.
    pub fn judge(
        &mut self,
        game: &Game,
        event: &Event,
        fairness: Fairness,
        dice: &mut Dice,
    ) -> Vec<Event> {
        let events = |mines: Option<CellMap<bool>>, ruling: Option<Ruling>| {
            let moved = mines.map(|mines| Action::MoveMines(Mines::new(&mines).into()));
            let actions = moved.into_iter().chain(ruling.map(Action::Judge));
            actions.map(|action| Event { time_ms: event.time_ms, action }).collect()
        };
        if fairness.forgives && game.status() == Status::Ready {
            let hit = game.would_hit(&event.action);
            let drawn =
                (!hit.is_empty()).then(|| self.draw(game.position(), Wanted::AllSafe(&hit), dice));
            return events(drawn.and_then(Result::ok), None);
        }
        let is_judged = game.status() == Status::Playing && (fairness.forgives || fairness.strict);
        let Some((_, targets)) = game.would_open(&event.action).filter(|_| is_judged) else {
            return Vec::new();
        };
        let (position, analysis) = (game.position(), self.analyse(game.position()));
        let verdict = Assessment::of(position, &analysis, &targets, &mut self.adviser).verdict;
        let hits = !game.would_hit(&event.action).is_empty();
        let (ruling, mines) = match verdict {
            Verdict::Safe | Verdict::CertainMine => return Vec::new(),
            Verdict::NeedlessGuess if !fairness.strict => return Vec::new(),
            Verdict::NeedlessGuess if hits => (Ruling::Needless, None),
            Verdict::NeedlessGuess => match self.draw(position, Wanted::SomeMine(&targets), dice) {
                Ok(mines) => (Ruling::Needless, Some(mines)),
                Err(_) => (Ruling::Unjudged, None),
            },
            Verdict::ForcedGuess | Verdict::Unknown => {
                let is_forced = verdict == Verdict::ForcedGuess;
                // When the odds are estimates, the player gets the benefit of the doubt unless some
                // cell is still proved safe.
                let is_owed = is_forced || analysis.is_exact() || analysis.safe().is_empty();
                // Draw a rescue layout even when the guess is safe, so that the delay doesn't
                // reveal whether it was a mine.
                let rescue = (fairness.forgives && is_owed)
                    .then(|| self.rescue(game, &analysis, &targets, dice));
                match rescue.flatten().filter(|_| hits) {
                    None if hits && fairness.forgives => (Ruling::Unforgiven, None),
                    mines => (if is_forced { Ruling::Forced } else { Ruling::Unjudged }, mines),
                }
            }
        };
        events(mines, Some(ruling))
    }

    /// Finds the cells where [`judge`](Self::judge) would treat a guess as forced. This checks
    /// every cell with a 50% risk, so it can take longer than judging a move.
    ///
    /// # Panics
    /// Panics if no layout fits the position, which can't happen in a real game.
    pub fn forced(&mut self, position: &Position) -> Forced {
        let analysis = self.analyse(position);
        if analysis.safe().is_empty() {
            return if analysis.is_exact() { Forced::Anywhere } else { Forced::Unknown };
        }
        let (grid, mut cells) = (position.grid(), BTreeSet::new());
        for cell in grid.cells() {
            // With estimated odds, only 50/50s among cells that touch a number can be found.
            if !cells.contains(&cell) && (analysis.is_exact() || position.touches_open(cell)) {
                cells.extend(
                    self.adviser.fifty_fifty(position, &analysis, cell).into_iter().flatten(),
                );
            }
        }
        if cells.is_empty() { Forced::Nowhere } else { Forced::Only(Vec::from_iter(cells)) }
    }

    fn analyse(&mut self, position: &Position) -> Analysis {
        self.solver.analyse(position).expect("a real game's position has a layout")
    }

    /// Draws a new layout in which `cells` are safe.
    fn rescue(
        &mut self,
        game: &Game,
        analysis: &Analysis,
        cells: &[Cell],
        dice: &mut Dice,
    ) -> Option<CellMap<bool>> {
        let (position, layout) = (game.position(), game.layout()?);
        // If the exact count has just run out of budget, don't try it again.
        match analysis.is_exact().then(|| self.draw(position, Wanted::AllSafe(cells), dice)) {
            None | Some(Err(SampleError::OverBudget)) => {
                let is_mine = |cell| layout.is_mine(cell);
                self.sampler
                    .draw_near(position, cells, is_mine, self.steps, |bound| dice.below(bound))
            }
            Some(drawn) => drawn.ok(),
        }
    }

    fn draw(
        &mut self,
        position: &Position,
        wanted: Wanted,
        dice: &mut Dice,
    ) -> Result<CellMap<bool>, SampleError> {
        // The sampler's single pass in wide floats costs twice as much as the solver's two passes
        // in `f64`.
        let steps = (self.steps / 2).saturating_mul(5);
        self.sampler.draw(position, wanted, steps, |bound| dice.below(bound))
    }
}
