//! Pockets: regions that are sealed off from the other unknown cells and hold a known number of
//! mines. Nothing outside bears on one, so it is an endgame of its own.

use super::hypothesis::Hypothesis;
use super::region::{MOST_CELLS, Region};
use crate::solver::budget::Budget;

/// How far from a whole number rounding can take a sum of risks.
const ROUNDING: f64 = 1e-7;

/// The first pocket with at most `most` layouts that is not the whole of what is unknown.
pub(super) fn find(hypothesis: &Hypothesis, most: usize, budget: &mut Budget) -> Option<Region> {
    let mut is_reached = vec![false; hypothesis.constraints.padded.len()];
    hypothesis.frontier.iter().find_map(|&start| {
        let places = sealed_with(hypothesis, start, &mut is_reached)?;
        let mines: f64 = places.iter().map(|&place| hypothesis.risk(place)).sum();
        if (mines - mines.round()).abs() > ROUNDING
            || places.len() == hypothesis.constraints.unknown_cells()
        {
            return None;
        }
        let region = Region::list(hypothesis, places, 0..=MOST_CELLS, most, budget).ok()?;
        let is_usual = |layout: &u64| f64::from(layout.count_ones()) == mines.round();
        region.layouts.iter().all(is_usual).then_some(region)
    })
}

/// The cells that touch this one or share a number with it, and so on. `None` if they were reached
/// before, or border on the interior.
fn sealed_with(
    hypothesis: &Hypothesis,
    start: usize,
    is_reached: &mut [bool],
) -> Option<Vec<usize>> {
    if std::mem::replace(&mut is_reached[start], true) {
        return None;
    }
    let (mut places, mut visited, mut is_sealed) = (vec![start], 0, true);
    while let Some(&place) = places.get(visited) {
        visited += 1;
        for centre in hypothesis.numbers_around(place).chain([place]) {
            for near in hypothesis.unknown_around(centre) {
                if hypothesis.constraints.is_interior(near) {
                    is_sealed = false;
                } else if !std::mem::replace(&mut is_reached[near], true) {
                    places.push(near);
                }
            }
        }
    }
    is_sealed.then_some(places)
}
