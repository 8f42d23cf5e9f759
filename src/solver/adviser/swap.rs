//! Two sets of cells that could trade their mines, and who would notice.

use super::hypothesis::Hypothesis;
use crate::solver::propagate::Mark;

/// Marks a swap's own cells: no sum of neighbours comes near it.
const OWN: i8 = 64;

/// Unknown cells in two sides. Either side may be all mines while the other is all safe.
#[derive(Clone, Debug, Default)]
pub(super) struct Swap {
    pub sides: [Vec<usize>; 2],
}

impl Swap {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().copied()
    }

    /// Whether nothing outside can ever tell the sides apart: not the mine total, a number, or a
    /// cell that may yet be opened.
    pub fn is_hidden(&self, hypothesis: &Hypothesis) -> bool {
        let [first, second] = &self.sides;
        if first.len() != second.len() {
            return false;
        }
        let mut views = Vec::with_capacity(18 * first.len());
        for (side, sign) in [(first, 1), (second, -1)] {
            for &place in side {
                views.push((place, OWN));
                views.extend(hypothesis.constraints.padded.around(place).map(|near| (near, sign)));
            }
        }
        views.sort_unstable();
        views.chunk_by(|a, b| a.0 == b.0).all(|view| {
            let difference = view.iter().map(|seen| seen.1).sum::<i8>();
            difference == 0
                || difference >= OWN / 2
                || matches!(hypothesis.constraints.mark(view[0].0), Mark::Blank | Mark::Mine)
        })
    }
}
