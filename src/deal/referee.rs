//! Fair and strict play: judging a move before it is made, and moving the mines to suit.

use std::collections::BTreeSet;

use super::Dice;
use crate::board::{BoardSpec, Cell, CellMap, Position};
use crate::game::{Action, Event, Game, Mines, Ruling, Setup, Status};
use crate::solver::{Adviser, Analysis, Assessment, SampleError, Sampler, Solver, Verdict, Wanted};

/// Which guesses are not left to luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairness {
    /// A forced guess is never a mine.
    pub forgives: bool,
    /// A needless guess always is.
    pub strict: bool,
}

impl Fairness {
    /// What a game's mode and strictness ask for.
    pub fn of(setup: Setup) -> Self {
        Self { forgives: setup.mode.forgives_guesses(), strict: setup.strict }
    }
}

/// Where a guess is forced now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forced {
    /// No cell is safe, so any that is not certainly a mine may be guessed.
    Anywhere,
    /// A cell is safe, but these, in reading order, are in 50/50s that nothing can resolve.
    Only(Vec<Cell>),
    /// A cell is safe, and no guess is known to be forced.
    Nowhere,
    /// No cell is proved safe, but the odds are only estimates.
    Unknown,
}

/// Judges the moves of fair and strict games. Keep one for many moves: it reuses its memory.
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
    /// The largest board to offer, in cells. Judging and redrawing take time in proportion to the
    /// area, and here ordinary play still leaves most of a frame to spare.
    pub const MOST_CELLS: usize = 10_000;

    /// The steps for the odds. With estimates, 50/50s and redrawing, a move takes at most about
    /// five times as many.
    pub const DEFAULT_BUDGET: u64 = 8_000_000;

    /// Whether fair and strict play are offered on such a board.
    pub fn takes(spec: BoardSpec) -> bool {
        spec.grid().area() <= Self::MOST_CELLS
    }

    /// A referee that spends up to `steps` on the odds, and in proportion on the rest.
    pub fn with_budget(steps: u64) -> Self {
        Self {
            steps,
            solver: Solver::with_budget(steps),
            adviser: Adviser::with_budget(steps / 2),
            sampler: Sampler::default(),
        }
    }

    /// The events to apply, in order, directly before `event`. There are none unless it is a
    /// guess, made or redone, or a first click on a mine of a board that was given.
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
                // An estimate gives the benefit of the doubt, unless it still proves a cell safe.
                let is_owed = is_forced || analysis.is_exact() || analysis.safe().is_empty();
                // It is drawn even if it is not needed, so that the wait tells nothing.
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

    /// Where [`judge`](Self::judge) would call a guess forced. It asks about every cell of even
    /// odds, so it can take longer than a move.
    ///
    /// # Panics
    /// If no layout fits the position, which is never so of a game's.
    pub fn forced(&mut self, position: &Position) -> Forced {
        let analysis = self.analyse(position);
        if analysis.safe().is_empty() {
            return if analysis.is_exact() { Forced::Anywhere } else { Forced::Unknown };
        }
        let (grid, mut cells) = (position.grid(), BTreeSet::new());
        for cell in grid.cells() {
            // An estimate finds only the 50/50s that numbers link.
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

    /// A layout in which the cells are safe.
    fn rescue(
        &mut self,
        game: &Game,
        analysis: &Analysis,
        cells: &[Cell],
        dice: &mut Dice,
    ) -> Option<CellMap<bool>> {
        let (position, layout) = (game.position(), game.layout()?);
        // Where counting has just failed, it would only fail again.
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
        // One pass in wide floats costs twice as much as the two of the odds.
        let steps = (self.steps / 2).saturating_mul(5);
        self.sampler.draw(position, wanted, steps, |bound| dice.below(bound))
    }
}
