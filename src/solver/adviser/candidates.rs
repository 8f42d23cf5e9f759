//! The cells that are worth a closer look.

use super::hypothesis::Hypothesis;
use crate::solver::propagate::count;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub place: usize,
    pub safety: f64,
    /// The safety, allowing for the 50/50s that may arise.
    pub worth: f64,
}

/// The frontier, the interior cells beside it, and of the rest the one with the fewest unknown
/// neighbours, which is the most likely to open an area. `unknown` lists the unknown cells.
pub(super) fn list(hypothesis: &Hypothesis, unknown: &[usize]) -> Vec<Candidate> {
    let mut is_near = vec![false; hypothesis.constraints.padded.len()];
    for &place in &hypothesis.frontier {
        is_near[place] = true;
        hypothesis.unknown_around(place).for_each(|near| is_near[near] = true);
    }
    let cells =
        |near| unknown.iter().copied().filter(|&place| is_near[place] == near).collect::<Vec<_>>();
    let remote = cells(false)
        .into_iter()
        .min_by_key(|&place| count(hypothesis.constraints.unknown_around(place)));
    let candidate = |place| {
        let safety = 1.0 - hypothesis.risk(place);
        Candidate { place, safety, worth: safety }
    };
    remote.into_iter().chain(cells(true)).map(candidate).collect()
}
