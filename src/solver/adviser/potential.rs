//! 50/50s that may yet arise: a pair or a square that a few more mines would hide for good.
//!
//! Half of the layouts with such a 50/50 are lost whatever is played. A guess that can fail only
//! in those costs nothing, and one that is safe mostly in those is worth less than it seems.

use super::candidates::Candidate;
use super::hypothesis::{Counter, Hypothesis};
use super::swap::Swap;
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::odds::TIE;
use crate::solver::propagate::Mark;

/// With more cells that must all be mines, a 50/50 is too unlikely to matter.
const MOST_WITNESSES: usize = 3;
/// So it is if the risks of its cells multiply to less than this.
const LEAST_LIKELY: f64 = 0.002;

/// A swap that is hidden if all its witnesses are mines.
pub(super) struct PotentialFiftyFifty {
    pub swap: Swap,
    witnesses: Vec<usize>,
}

/// The 50/50s that may arise in pairs and squares. `unknown` lists the hypothesis's unknown cells.
pub(super) fn find(hypothesis: &Hypothesis, unknown: &[usize]) -> Vec<PotentialFiftyFifty> {
    let (right, down) = (1, hypothesis.constraints.padded.stride());
    let mut found = Vec::new();
    // Most cells lie among unknown ones, which leaves too many witnesses.
    for &place in
        unknown.iter().filter(|&&place| hypothesis.constraints.unknown_around(place) != u8::MAX)
    {
        for (along, across) in [(right, down), (down, right)] {
            if hypothesis.is_unknown(place + along) {
                let (before, after) = (place - along, place + 2 * along);
                let ends = [
                    before - across,
                    before,
                    before + across,
                    after - across,
                    after,
                    after + across,
                ];
                found.extend(potential(hypothesis, [&[place], &[place + along]], &ends));
            }
        }
        let square = [place, place + right + down, place + right, place + down];
        if square.iter().all(|&cell| hypothesis.is_unknown(cell)) {
            let (above, below) = (place - down, place + 2 * down);
            let corners = [above - 1, above + 2, below - 1, below + 2];
            found.extend(potential(hypothesis, [&square[..2], &square[2..]], &corners));
        }
    }
    found
}

/// `adjacent` lists the places that touch one side more than the other.
fn potential(
    hypothesis: &Hypothesis,
    sides: [&[usize]; 2],
    adjacent: &[usize],
) -> Option<PotentialFiftyFifty> {
    let witnesses = || adjacent.iter().copied().filter(|&place| hypothesis.is_unknown(place));
    let is_told = adjacent.iter().any(|&place| hypothesis.constraints.mark(place) == Mark::Number);
    if is_told || witnesses().count() > MOST_WITNESSES {
        return None;
    }
    let mines = witnesses().chain(sides[0].iter().copied());
    let likely = mines.map(|place| hypothesis.risk(place)).product::<f64>() >= LEAST_LIKELY;
    likely.then(|| PotentialFiftyFifty {
        swap: Swap { sides: sides.map(<[usize]>::to_vec) },
        witnesses: witnesses().collect(),
    })
}

impl PotentialFiftyFifty {
    /// Takes from each candidate's worth the layouts in which it is safe and this 50/50 is lost
    /// later. Returns a cell that is a mine only where the 50/50 arises, if there is one.
    pub fn discount(
        &self,
        candidates: &mut [Candidate],
        real: &Hypothesis,
        supposed: &mut Hypothesis,
        counter: &mut Counter,
        budget: &mut Budget,
    ) -> Result<Option<usize>, BudgetError> {
        let [mines, safe] = &self.swap.sides;
        supposed.copy_from(real, budget)?;
        self.witnesses
            .iter()
            .chain(mines)
            .for_each(|&place| supposed.constraints.settle(place, true));
        safe.iter().for_each(|&place| supposed.constraints.settle(place, false));
        // The swap has as many layouts one way as the other, so this is also the chance to lose it.
        let lost = counter.chance_of(supposed, real, budget)?;
        if lost == 0.0 {
            return Ok(None);
        }
        for candidate in candidates {
            if self.swap.cells().all(|place| place != candidate.place) {
                let safe_and_lost = lost * (1.0 - supposed.risk(candidate.place));
                candidate.worth *= 1.0 - safe_and_lost / candidate.safety;
            }
            candidate.worth /= 1.0 - lost;
        }
        Ok(self.swap.cells().find(|&place| real.risk(place) <= lost * (1.0 + TIE)))
    }
}
