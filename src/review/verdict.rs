//! Asks the solver, before each move, what the player could have known.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::board::{Cell, Position};
use crate::game::{Action, Event, Game, Move, Status};
use crate::solver::{Analysis, Odds, Solver};

/// The end of a game must not wait for the solver. This is a few milliseconds.
const QUICK_BUDGET: u64 = 4_000_000;

/// A move that opened something, after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its place among the game's events.
    pub event: usize,
    pub played: Move,
    pub time_ms: u64,
    /// Since the opening move before it.
    pub took_ms: u64,
    pub fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    CertainMine,
    /// A guess, while some cell was safe.
    NeedlessGuess,
    ForcedGuess,
    /// The solver gave up.
    Unknown,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::CertainMine | Self::NeedlessGuess)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The chance of a mine beforehand; for a chord, that of its riskiest cell.
    pub risk: f64,
    /// The least risk that any move had.
    pub least_risk: f64,
}

impl Judgement {
    const SAFE: Self = Self { verdict: Verdict::Safe, risk: 0.0, least_risk: 0.0 };

    fn of(analysis: &Analysis, targets: &[Cell]) -> Self {
        let risk_of = |cell| analysis.odds(cell).map_or(0.0, Odds::probability);
        let odds = targets.iter().filter_map(|&cell| analysis.odds(cell));
        let riskiest =
            odds.max_by(|a, b| a.probability().total_cmp(&b.probability())).unwrap_or(Odds::Safe);
        let verdict = match riskiest {
            Odds::Safe => return Self::SAFE,
            Odds::Mine => Verdict::CertainMine,
            Odds::Chance(_) if !analysis.is_exact() => Verdict::Unknown,
            Odds::Chance(_) if analysis.safe().is_empty() => Verdict::ForcedGuess,
            Odds::Chance(_) => Verdict::NeedlessGuess,
        };
        Self {
            verdict,
            risk: riskiest.probability(),
            least_risk: analysis.safest().map_or(0.0, risk_of),
        }
    }
}

/// Replays the game, and stops before each [`Opening`] with the position and the cells that it opens.
fn walk(game: &Game, mut before: impl FnMut(Opening, &Game, &[Cell]) -> ControlFlow<()>) {
    let mut replayed = Game::new(game.setup());
    let mut last_ms = 0;
    for (index, event) in game.events().iter().enumerate() {
        if let Some((played, targets)) =
            replayed.would_open(&event.action).filter(|_| replayed.status() == Status::Playing)
        {
            let fatal = replayed
                .layout()
                .is_some_and(|layout| targets.iter().any(|&cell| layout.is_mine(cell)));
            let took_ms = event.time_ms - std::mem::replace(&mut last_ms, event.time_ms);
            if before(
                Opening { event: index, played, time_ms: event.time_ms, took_ms, fatal },
                &replayed,
                &targets,
            )
            .is_break()
            {
                return;
            }
        }
        replayed.apply(event.clone()).expect("a game's own events replay");
    }
}

pub fn openings(game: &Game) -> Vec<Opening> {
    let mut openings = Vec::new();
    walk(game, |opening, _, _| {
        openings.push(opening);
        ControlFlow::Continue(())
    });
    openings
}

/// Judges each of the game's [`openings`], in order.
pub fn judge(game: &Game, mut each: impl FnMut(Opening, Judgement, &Position) -> ControlFlow<()>) {
    let mut solver = Solver::new();
    // What was safe stays safe until an undo, which spares most moves the solver.
    let (mut safe, mut since) = (BTreeSet::new(), 0);
    walk(game, |opening, before, targets| {
        let between = &game.events()[std::mem::replace(&mut since, opening.event)..opening.event];
        if between.iter().any(|event| event.action == Action::Undo) {
            safe.clear();
        }
        let judgement = if targets.iter().all(|cell| safe.contains(cell)) {
            Judgement::SAFE
        } else {
            let analysis =
                solver.analyse(before.position()).expect("a real game's position has a layout");
            safe = analysis.safe().iter().copied().collect();
            Judgement::of(&analysis, targets)
        };
        each(opening, judgement, before.position())
    });
}

pub(super) fn on_fatal_move(game: &Game) -> Option<Judgement> {
    let mut before = (game.status() == Status::Lost).then(|| game.clone())?;
    before.apply(Event { time_ms: game.time_ms(), action: Action::Undo }).ok()?;
    let (_, targets) = before.would_open(&Action::Redo)?;
    Some(Judgement::of(
        &Solver::with_budget(QUICK_BUDGET).analyse(before.position()).ok()?,
        &targets,
    ))
}
