//! The hint and the odds for a position, worked out in the background.

use std::time::Duration;

use super::job::{Progress, Query, Waker};
use crate::board::{Cell, Position};
use crate::deal::{Forced, Referee};
use crate::game::{Game, Status};
use crate::solver::proof::{Hint, HintPage};
use crate::solver::{Analysis, Solver};

/// What is being asked about the position. All of it lapses when the position changes.
#[derive(Default)]
pub struct Advice {
    /// Counts the positions, to tell their answers apart.
    position: u64,
    /// Counts the times that a hint was begun: flags may have changed between two of them.
    asking: u64,
    page: Option<HintPage>,
    hint: Query<u64, HintAnswer>,
    odds: Query<u64, Option<Analysis>>,
}

struct HintAnswer {
    hint: Option<Hint>,
    forced: Option<Forced>,
}

/// A hint that has been asked for.
#[derive(Clone, Copy, Debug)]
pub enum Hinting<'a> {
    Thinking,
    Ready(&'a Hint, HintPage),
}

/// Which cell a hint is to be about.
#[derive(Clone, Copy)]
pub enum Focus {
    Near(Cell),
    /// This very cell, if it is certain.
    On(Cell),
}

impl Advice {
    pub fn position_changed(&mut self) {
        self.position += 1;
        self.odds.cancel();
        self.dismiss();
    }

    /// Begins a hint at this page, or turns to its next. After the last it is put away.
    pub fn ask(&mut self, first: HintPage) {
        match self.hint() {
            Some(Hinting::Thinking) => {}
            Some(Hinting::Ready(hint, page)) => self.page = page.after(hint),
            None => {
                self.asking += 1;
                self.page = Some(first);
            }
        }
    }

    pub fn turn_back(&mut self) {
        self.page = self.page.map(|page| page.previous().unwrap_or(page));
    }

    pub fn dismiss(&mut self) {
        self.hint.cancel();
        self.page = None;
    }

    pub fn hint(&self) -> Option<Hinting<'_>> {
        let page = self.page?;
        match self.hint.get(self.asking) {
            None => Some(Hinting::Thinking),
            Some(answer) => answer.hint.as_ref().map(|hint| Hinting::Ready(hint, page)),
        }
    }

    /// It comes with the hint, in a fair game that is under way.
    pub fn forced(&self) -> Option<&Forced> {
        self.page.and(self.hint.get(self.asking))?.forced.as_ref()
    }

    pub fn odds(&self) -> Option<&Analysis> {
        self.odds.get(self.position)?.as_ref()
    }

    /// Works on the hint, if one is asked for: for a lost game, before its last move.
    pub fn work_on_hint(&mut self, waker: &Waker, timeout: Duration, game: &Game, focus: Focus) {
        if self.page.is_some() {
            self.hint.work_on(self.asking, waker, timeout, || {
                let position = game.position_before_loss();
                let now = (game.status() == Status::Lost).then(|| game.position().clone());
                let is_fair = game.setup().mode.forgives_guesses() && now.is_none();
                move |progress: &Progress| {
                    let hint = find_hint(&position, now, focus, Solver::until(&progress.cancel));
                    let forced = is_fair.then(|| Referee::default().forced(&position));
                    HintAnswer { hint, forced }
                }
            });
        }
    }

    pub fn hide_odds(&mut self) {
        self.odds.cancel();
    }

    pub fn work_on_odds(&mut self, waker: &Waker, timeout: Duration, position: &Position) {
        self.odds.work_on(self.position, waker, timeout, || {
            let position = position.clone();
            move |progress: &Progress| Solver::until(&progress.cancel).analyse(&position).ok()
        });
    }
}

/// `after_loss` is the position that the fatal move left, for a hint at what to have played instead.
pub(super) fn find_hint(
    position: &Position,
    after_loss: Option<Position>,
    focus: Focus,
    mut solver: Solver,
) -> Option<Hint> {
    let analysis = solver.analyse(position).ok()?;
    let focus = match focus {
        Focus::On(cell) if analysis.safe().contains(&cell) => {
            return solver.prove(position, &analysis, &[cell], cell).map(Hint::Safe);
        }
        Focus::On(cell) if analysis.mines().contains(&cell) => {
            return solver.prove_mine(position, &analysis, cell).map(Hint::Mine);
        }
        Focus::On(cell) | Focus::Near(cell) => cell,
    };
    let Some(now) = after_loss else { return solver.hint(position, &analysis, focus) };
    // A fatal chord may have opened safe cells too, and those are no other move.
    let mut others = analysis.safe().to_vec();
    others.retain(|&cell| !now.tiles[cell].is_open());
    let among = if others.is_empty() { analysis.safe() } else { &others };
    solver.prove(position, &analysis, among, focus).map(Hint::Safe)
}
