//! Decides a piece's chords one by one, and keeps each state that may still turn out best.

use super::piece::Piece;
use super::state::{Layer, State};
use super::{order, plan};
use crate::board::Cell;
use crate::solver::{Budget, BudgetError};

/// The steps that making a state counts for. Comparing two is one.
const STATE_STEPS: u64 = 50;

/// The best cells to chord.
pub(super) fn best_chords(piece: &Piece, budget: &mut Budget) -> Result<Vec<Cell>, BudgetError> {
    let order = order::best(piece, budget)?;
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
