//! Decides a piece's chords one by one, and keeps each state that may still turn out best.

use super::piece::Piece;
use super::plan;
use super::plan::Step;
use crate::board::Cell;
use crate::solver::{Budget, BudgetError};

/// The steps that making a state counts for. Comparing two is one.
const STATE_STEPS: u64 = 50;

/// The best cells to chord.
pub(super) fn best_chords(piece: &Piece, budget: &mut Budget) -> Result<Vec<Cell>, BudgetError> {
    let order = plan::best_order(piece, budget)?;
    let steps = plan::steps(piece, &order).ok_or(BudgetError)?;
    let (mut layer, mut next) = (Layer::first(), Layer::default());
    let mut origins: Vec<Vec<u32>> = Vec::with_capacity(steps.len());
    for step in &steps {
        budget.spend(2 * STATE_STEPS * layer.states.len() as u64)?;
        next.follow(&layer, step);
        prune(&mut next, budget)?;
        std::mem::swap(&mut layer, &mut next);
        origins.push(layer.states.iter().map(|state| state.origin).collect());
    }
    let (mut chords, mut index) = (Vec::new(), 0);
    for (origins, &chord) in origins.iter().zip(&order).rev() {
        chords.extend((origins[index] % 2 == 1).then_some(piece.chords[chord].cell));
        index = origins[index] as usize / 2;
    }
    Ok(chords)
}

/// Drops each state that another is as good as, and puts the cheapest first.
fn prune(layer: &mut Layer, budget: &mut Budget) -> Result<(), BudgetError> {
    let mut states = std::mem::take(&mut layer.states);
    states.sort_by_cached_key(|state| (state.clicks, state.done.count_zeros()));
    let mut kept: Vec<State> = Vec::with_capacity(states.len());
    for state in states {
        budget.spend(kept.len() as u64)?;
        let is_beaten = kept.iter().any(|rival| {
            (state.done & !rival.done).count_ones() as i32 <= state.clicks - rival.clicks
                && layer.is_as_good(rival, &state)
        });
        if !is_beaten {
            kept.push(state);
        }
    }
    layer.states = kept;
    Ok(())
}

/// What the chords that are decided mean for those that are not.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The flags that are paid for, the lone numbers that are opened and all that a group reaches.
    pub done: u64,
    /// Counts a first click for each group, and takes it back when two groups join. It leaves out
    /// what is the same for all states.
    pub clicks: i32,
    /// Its parent's index, twice, and one more if it chords.
    pub origin: u32,
    /// Where its groups stand among those of its layer.
    groups: (u32, u32),
}

/// The states after one step.
#[derive(Default)]
pub(super) struct Layer {
    pub states: Vec<State>,
    /// What each unfinished group of chords reaches.
    groups: Vec<u64>,
}

impl Layer {
    pub fn first() -> Self {
        Self { states: vec![State::default()], groups: Vec::new() }
    }

    fn groups(&self, state: &State) -> &[u64] {
        &self.groups[state.groups.0 as usize..state.groups.1 as usize]
    }

    /// Becomes what follows from each earlier state, without the step's chord and with it.
    pub fn follow(&mut self, earlier: &Self, step: &Step) {
        self.states.clear();
        self.groups.clear();
        for (origin, state) in (0..).step_by(2).zip(&earlier.states) {
            let groups = earlier.groups(state).iter().chain(&step.new_openings);
            groups.clone().for_each(|&group| self.add_group(group, step));
            self.add_state(State { origin, ..*state }, step);

            let mut clicks = state.clicks + 2 + (step.flags & !state.done).count_ones() as i32;
            let mut joined = step.reach;
            for &group in groups {
                if group & step.joins == 0 {
                    self.add_group(group, step);
                } else {
                    joined |= group;
                    clicks -= 1;
                }
            }
            self.add_group(joined, step);
            let done = state.done | step.flags | step.opens;
            self.add_state(State { done, clicks, origin: origin + 1, ..*state }, step);
        }
    }

    fn add_group(&mut self, group: u64, step: &Step) {
        let mut reach = group & step.reachable;
        if reach != 0 {
            for &(opening, border) in &step.borders {
                reach |= if group & opening == 0 { 0 } else { border };
            }
            self.groups.push(reach);
        }
    }

    /// Adds a state with the groups that were added since the last one.
    fn add_state(&mut self, mut state: State, step: &Step) {
        state.groups =
            (self.states.last().map_or(0, |last| last.groups.1), self.groups.len() as u32);
        state.clicks += (step.last_chance & !state.done).count_ones() as i32;
        let kept = state.done & step.live & !step.reachable;
        state.done = self.groups(&state).iter().fold(kept, |done, group| done | group);
        self.states.push(state);
    }

    /// Whether `one` ends with no more clicks than `other`, whatever is chorded later.
    ///
    /// `other` can gain a click for each thing that only it has done. It can gain one more for each
    /// further group that it has in place of one of `one`'s, since a later chord may join them.
    pub fn is_as_good(&self, one: &State, other: &State) -> bool {
        let missing = other.done & !one.done;
        let mut lead = other.clicks - one.clicks - missing.count_ones() as i32;
        // No sweep within the budget comes near 128 groups.
        let (ours, mut used, mut counted) = (self.groups(one), 0_u128, 0);
        for &group in self.groups(other) {
            if group & counted != 0 {
                lead -= (group & counted).count_ones() as i32;
            }
            counted |= group & missing;
            let mut needed = group & !missing;
            while needed != 0 && lead >= 0 {
                let lowest = needed & needed.wrapping_neg();
                let (mut best, mut best_rank) = (0, 0);
                for (index, &our) in ours.iter().enumerate().filter(|(_, our)| *our & lowest != 0) {
                    let rank =
                        1 + 2 * u8::from(used >> index & 1 == 0) + u8::from(needed & !our == 0);
                    if rank > best_rank {
                        (best, best_rank) = (index, rank);
                    }
                }
                lead -= (used >> best & 1) as i32;
                used |= 1 << best;
                needed &= !ours[best];
            }
            if lead < 0 {
                return false;
            }
        }
        lead >= 0
    }
}
