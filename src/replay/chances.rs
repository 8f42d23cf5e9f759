//! How often each technique was needed, and how often it was found.

use std::collections::BTreeMap;
use std::ops::{AddAssign, ControlFlow};

use super::{Depth, Verdict, judge_to, needed};
use crate::game::{Action, Event, Game};
use crate::solver::Solver;
use crate::solver::proof::Technique;

/// Whoever takes longer has most likely looked away.
const LONGEST_THOUGHT_MS: u64 = 60_000;

/// The chances to use one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub found: u32,
    pub missed: u32,
    /// Of all that were found.
    pub took_ms: u64,
}

impl Tally {
    /// Fewer say nothing about the player.
    pub const FEWEST_CHANCES: u64 = 5;

    pub fn of_one(found: bool, took_ms: u64) -> Self {
        let took_ms = if found { took_ms.min(LONGEST_THOUGHT_MS) } else { 0 };
        Self { found: found.into(), missed: (!found).into(), took_ms }
    }

    pub fn chances(self) -> u64 {
        u64::from(self.found) + u64::from(self.missed)
    }

    /// `None` for too few chances.
    pub fn share(self) -> Option<f64> {
        (self.chances() >= Self::FEWEST_CHANCES)
            .then(|| f64::from(self.found) / self.chances() as f64)
    }

    pub fn mean_ms(self) -> Option<u64> {
        self.took_ms.checked_div(self.found.into())
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.found = self.found.saturating_add(other.found);
        self.missed = self.missed.saturating_add(other.missed);
        self.took_ms = self.took_ms.saturating_add(other.took_ms);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skills(BTreeMap<Technique, Tally>);

impl Skills {
    /// A chance is a position whose easiest safe cell needed the technique. It is found if the next
    /// move was certainly safe, and took no hint.
    pub fn of(game: &Game) -> Self {
        let (mut skills, mut solver, mut since) = (Self::default(), Solver::new(), 0);
        judge_to(Depth::Verdict, game, |opening, judgement, position| {
            let between =
                &game.events()[std::mem::replace(&mut since, opening.event)..opening.event];
            // From here on the player may know more than the numbers tell.
            let tells = |event: &Event| {
                matches!(event.action, Action::Odds | Action::Undo | Action::Disclose)
            };
            if game.setup().known || between.iter().any(tells) {
                return ControlFlow::Break(());
            }
            let is_safe = judgement.verdict == Verdict::Safe;
            if is_safe || judgement.verdict.is_mistake() {
                let pondered = needed::before_flags(position, between);
                let found = is_safe && between.iter().all(|event| event.action != Action::Hint);
                let technique = needed::technique(&mut solver, &pondered, opening.played.cell());
                skills.extend(technique.map(|it| (it, Tally::of_one(found, opening.took_ms))));
            }
            ControlFlow::Continue(())
        });
        skills
    }

    pub fn tally(&self, technique: Technique) -> Tally {
        self.0.get(&technique).copied().unwrap_or_default()
    }

    /// Of the techniques that have come up, easiest first.
    pub fn tallies(&self) -> impl Iterator<Item = (Technique, Tally)> {
        self.0.iter().map(|(&technique, &tally)| (technique, tally))
    }

    /// Of those with enough chances, the one that is found least often, and then the slowest.
    pub fn weakest(&self) -> Option<Technique> {
        let measured =
            self.tallies().filter_map(|(it, tally)| Some((it, tally.share()?, tally.mean_ms())));
        measured.min_by(|a, b| a.1.total_cmp(&b.1).then(b.2.cmp(&a.2))).map(|(it, ..)| it)
    }
}

impl Extend<(Technique, Tally)> for Skills {
    fn extend<I: IntoIterator<Item = (Technique, Tally)>>(&mut self, tallies: I) {
        for (technique, tally) in tallies {
            *self.0.entry(technique).or_default() += tally;
        }
    }
}
