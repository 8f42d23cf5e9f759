//! The hint and the odds for a position, worked out in the background.

use std::time::Duration;

use super::job::{Line, Query, Waker};
use crate::board::{Cell, Position};
use crate::solver::proof::Hint;
use crate::solver::{Analysis, Solver};
use crate::text::HintPage;

/// What is being asked about the position. All of it lapses when the position changes.
#[derive(Default)]
pub struct Advice {
    /// Counts the positions, to tell their answers apart.
    position: u64,
    /// Counts the times that a hint was begun: flags may have changed between two of them.
    asking: u64,
    page: Option<HintPage>,
    hint: Query<u64, Option<Hint>>,
    odds: Query<u64, Option<Analysis>>,
}

/// A hint that has been asked for.
#[derive(Clone, Copy, Debug)]
pub enum Hinting<'a> {
    Thinking,
    Ready(&'a Hint, HintPage),
}

impl Advice {
    pub fn position_changed(&mut self) {
        self.position += 1;
        self.page = None;
    }

    /// Begins a hint at this page, or turns to its next. After the last it begins again.
    pub fn ask(&mut self, first: HintPage) {
        match self.hint() {
            Some(Hinting::Thinking) => {}
            Some(Hinting::Ready(hint, page)) if !page.is_last_of(hint) => {
                self.page = Some(page.next())
            }
            _ => {
                self.asking += 1;
                self.page = Some(first);
            }
        }
    }

    pub fn dismiss(&mut self) {
        self.page = None;
    }

    pub fn hint(&self) -> Option<Hinting<'_>> {
        let page = self.page?;
        match self.hint.get(self.asking) {
            None => Some(Hinting::Thinking),
            Some(hint) => hint.as_ref().map(|hint| Hinting::Ready(hint, page)),
        }
    }

    pub fn odds(&self) -> Option<&Analysis> {
        self.odds.get(self.position)?.as_ref()
    }

    /// Works on the hint, if one is asked for. `situation` gives the position and where the player is looking.
    pub fn pursue_hint(
        &mut self,
        waker: &Waker,
        patience: Duration,
        situation: impl Fn() -> (Position, Cell),
    ) {
        if self.page.is_some() {
            self.hint.pursue(self.asking, waker, patience, || {
                let (position, focus) = situation();
                move |_: &Line| {
                    let mut solver = Solver::new();
                    let analysis = solver.analyse(&position).ok()?;
                    solver.hint(&position, &analysis, focus)
                }
            });
        }
    }

    pub fn pursue_odds(&mut self, waker: &Waker, patience: Duration, position: &Position) {
        self.odds.pursue(self.position, waker, patience, || {
            let position = position.clone();
            move |_: &Line| Solver::new().analyse(&position).ok()
        });
    }
}
