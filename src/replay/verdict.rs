//! Asks the solver, before each move, what the player could have known.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Wait, pointer, technique};
use crate::board::{Cell, Position};
use crate::game::{Action, Event, Game, Move, Ruling, Status};
use crate::solver::proof::Technique;
use crate::solver::{Adviser, Analysis, Assessment, Solver, Surroundings, Verdict, Why};

/// The end of a game must not wait for the solver. This is a few milliseconds.
const QUICK_BUDGET: u64 = 4_000_000;

const ROUNDING: f64 = 1e-9;

/// A move that opened something, after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningMove {
    /// Its place among the game's events.
    pub event: usize,
    pub played: Move,
    pub time_ms: u64,
    /// The place of the opening move before it.
    pub since: usize,
    pub wait: Wait,
    pub fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The chance of a mine beforehand; for a chord, that of its riskiest cell.
    pub risk: f64,
    /// For an unavoidable 50/50 on a large board, only the cells near it count, except after the [`longest_pause`].
    pub had_safe_cell: bool,
    /// A chord opened cells that were not safe.
    pub by_chord: bool,
    /// It was a 50/50 that nothing could ever have resolved.
    pub unavoidable: bool,
    /// What the adviser would have guessed, where no cell was safe.
    pub best: Option<Best>,
    /// It was a forced guess in a fair game, which cannot lose whatever its risk.
    pub spared: bool,
    /// It was a needless guess in strict play, which loses whatever its risk.
    pub punished: bool,
    /// For a certain mine, what showed it. For a needless guess, what the easiest safe cell needed.
    /// For the safe move after the [`longest_pause`], what that move needed.
    pub technique: Option<Technique>,
}

/// How far a judgement goes. The best guess and the technique take a search, and only a review shows them.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Verdict,
    BestGuess,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub cell: Cell,
    pub risk: f64,
    /// It is a 50/50 that has to be taken sooner or later.
    pub is_owed: bool,
    /// In an endgame, the chance of winning after it, and after the player's guess.
    pub chances: Option<[f64; 2]>,
}

impl Judgement {
    const SAFE: Self = Self {
        verdict: Verdict::Safe,
        risk: 0.0,
        had_safe_cell: true,
        by_chord: false,
        unavoidable: false,
        best: None,
        spared: false,
        punished: false,
        technique: None,
    };

    /// It was a mistake, made while a cell was safe.
    pub fn missed_safe_cell(&self) -> bool {
        self.verdict.is_mistake() && self.had_safe_cell
    }

    /// A better guess than the one made on `cell`, as far as the adviser can tell.
    pub fn better(&self, cell: Cell) -> Option<Best> {
        self.best.filter(|best| match best.chances {
            _ if best.cell == cell => false,
            Some([best, own]) => best > own + ROUNDING,
            // Of two equal risks, one is most often the other's mirror image.
            None => best.is_owed || (best.risk - self.risk).abs() > ROUNDING,
        })
    }
}

/// Replays the game, and stops before each [`OpeningMove`] with the position and the cells that it opens.
fn walk(game: &Game, mut before: impl FnMut(OpeningMove, &Game, &[Cell]) -> ControlFlow<()>) {
    let mut replayed = Game::new(game.setup());
    let (mut last, has_pointer) = (0, pointer::has_pointer(game.events()));
    // Most events only move the pointer, which changes no position.
    let events = game.events().iter().enumerate();
    for (index, event) in events.filter(|(_, event)| !matches!(event.action, Action::Point(_))) {
        if let Some((played, targets)) =
            replayed.would_open(&event.action).filter(|_| replayed.status() == Status::Playing)
        {
            let fatal = replayed
                .layout()
                .is_some_and(|layout| targets.iter().any(|&cell| layout.is_mine(cell)));
            let since = std::mem::replace(&mut last, index);
            let wait = Wait::of(&game.events()[since..=index], has_pointer);
            let opening =
                OpeningMove { event: index, played, time_ms: event.time_ms, since, wait, fatal };
            if before(opening, &replayed, &targets).is_break() {
                return;
            }
        } else if replayed.status() == Status::Ready {
            last = index;
        }
        replayed.apply(event.clone()).expect("a game's own events replay");
    }
}

pub fn opening_moves(game: &Game) -> Vec<OpeningMove> {
    let mut openings = Vec::new();
    walk(game, |opening, _, _| {
        openings.push(opening);
        ControlFlow::Continue(())
    });
    openings
}

/// Which of the moves took longest, if any took time.
pub fn longest_pause(moves: &[OpeningMove]) -> Option<usize> {
    (0..moves.len())
        .filter(|&index| moves[index].wait.own_ms() > 0)
        .max_by_key(|&index| moves[index].wait.own_ms())
}

/// Judges each of the game's [`opening_moves`], in order.
pub fn judge(game: &Game, each: impl FnMut(OpeningMove, Judgement, &Position) -> ControlFlow<()>) {
    judge_to(Depth::BestGuess, game, each);
}

pub fn judge_to(
    depth: Depth,
    game: &Game,
    mut each: impl FnMut(OpeningMove, Judgement, &Position) -> ControlFlow<()>,
) {
    let mut judge = Judge::default();
    let moves = if depth == Depth::BestGuess { opening_moves(game) } else { Vec::new() };
    let slowest = longest_pause(&moves).map(|index| moves[index]);
    walk(game, |opening, before, targets| {
        let (position, played) = (before.position(), (opening.played, targets));
        let between = &game.events()[opening.since..opening.event];
        if between.iter().any(|event| event.action == Action::Undo) {
            judge.safe = HashSet::new();
        }
        judge.is_protected = game.setup().mode.forgives_guesses() && !opening.fatal;
        let is_slowest = slowest == Some(opening);
        let mut judgement = (judge.nearby(position, played))
            .filter(|nearby| nearby.verdict == Verdict::Safe || !is_slowest)
            .unwrap_or_else(|| judge.on_whole_board(position, played, depth));
        judgement.punished =
            between.last().is_some_and(|event| event.action == Action::Judge(Ruling::Needless));
        if judgement.verdict == Verdict::Safe && is_slowest {
            judgement.technique =
                technique::by_move(&mut judge.solver, position, opening.played, between);
        }
        each(opening, judgement, position)
    });
}

#[derive(Default)]
struct Judge {
    solver: Solver,
    adviser: Adviser,
    /// What was safe stays safe until an undo, which spares most moves the solver.
    safe: HashSet<Cell>,
    /// Whether fair play kept the move in question from losing.
    is_protected: bool,
}

impl Judge {
    fn assess(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        (played, targets): (Move, &[Cell]),
        depth: Depth,
    ) -> Judgement {
        let Self { adviser, is_protected, .. } = self;
        let Assessment { verdict, unsure, unavoidable } =
            Assessment::of(position, analysis, targets, adviser);
        let Some(&(cell, odds)) =
            unsure.iter().max_by(|a, b| a.1.probability().total_cmp(&b.1.probability()))
        else {
            return Judgement::SAFE;
        };
        let (is_one_guess, had_safe_cell) = (unsure.len() == 1, !analysis.safe().is_empty());
        let spared = *is_protected && verdict == Verdict::ForcedGuess;
        let has_choice = verdict == Verdict::ForcedGuess && !unavoidable && !spared;
        let guess =
            (depth == Depth::BestGuess && has_choice).then(|| adviser.guess(position, analysis));
        let best = guess.flatten().map(|guess| {
            let mut chance = |cell| match guess.why {
                Why::Endgame { chance } if cell == guess.cell => Some(chance),
                _ => adviser.winning_chance(position, analysis, cell),
            };
            let chances =
                is_one_guess.then(|| Some([chance(guess.cell)?, chance(cell)?])).flatten();
            let is_owed = matches!(guess.why, Why::FiftyFifty { .. });
            Best { cell: guess.cell, risk: guess.risk, is_owed, chances }
        });
        Judgement {
            verdict,
            risk: odds.probability(),
            had_safe_cell,
            by_chord: matches!(played, Move::Chord(_)),
            unavoidable,
            best,
            spared,
            punished: false,
            technique: None,
        }
    }

    /// A safe move or an unavoidable 50/50, where that shows without the rest of the board.
    fn nearby(
        &mut self,
        position: &Position,
        (played, targets): (Move, &[Cell]),
    ) -> Option<Judgement> {
        let mut parts = Surroundings::widening(position, played.cell());
        while !targets.iter().all(|cell| self.safe.contains(cell)) {
            let part = parts.next()?;
            let analysis = self.solver.analyse(&part.position).ok()?;
            self.safe.extend(analysis.safe().iter().filter_map(|&cell| part.on_board(cell)));
            if let [target] = *targets
                && let Some(target) = part.here(target)
                && let Some(cells) = self.adviser.fifty_fifty(&part.position, &analysis, target)
                && cells.iter().all(|&cell| part.on_board(cell).is_some())
            {
                return Some(self.assess(
                    &part.position,
                    &analysis,
                    (played, &[target]),
                    Depth::Verdict,
                ));
            }
        }
        Some(Judgement::SAFE)
    }

    fn on_whole_board(
        &mut self,
        position: &Position,
        played @ (opening, targets): (Move, &[Cell]),
        depth: Depth,
    ) -> Judgement {
        let analysis = self.solver.analyse(position).expect("a real game's position has a layout");
        self.safe = analysis.safe().iter().copied().collect();
        let mut judgement = self.assess(position, &analysis, played, depth);
        let solver = &mut self.solver;
        if depth == Depth::BestGuess && judgement.verdict.is_mistake() {
            let mine = targets.iter().find(|cell| analysis.mines().binary_search(cell).is_ok());
            judgement.technique = match mine {
                Some(&mine) => {
                    solver.prove_mine(position, &analysis, mine).map(|proof| proof.technique())
                }
                None => technique::technique(solver, position, opening.cell()),
            };
        }
        judgement
    }
}

pub(super) fn on_fatal_move(game: &Game) -> Option<Judgement> {
    let mut before = (game.status() == Status::Lost).then(|| game.clone())?;
    before.apply(Event { time_ms: game.time_ms(), action: Action::Undo }).ok()?;
    let (played, targets) = before.would_open(&Action::Redo)?;
    let analysis = Solver::with_budget(QUICK_BUDGET).analyse(before.position()).ok()?;
    let mut judge = Judge { adviser: Adviser::with_budget(QUICK_BUDGET), ..Judge::default() };
    Some(judge.assess(before.position(), &analysis, (played, &targets), Depth::Verdict))
}
