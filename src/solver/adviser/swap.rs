//! Two sets of cells that could trade their mines, and who would notice.

use super::scene::Scene;
use crate::solver::sheet::Mark;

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

    /// The unknown cells that would tell the sides apart if they were opened. `None` if the mine
    /// total, a number or a safe cell does so anyway.
    pub fn witnesses(&self, scene: &Scene) -> Option<Vec<usize>> {
        let [first, second] = &self.sides;
        if first.len() != second.len() {
            return None;
        }
        let mut views = Vec::with_capacity(18 * first.len());
        for (side, sign) in [(first, 1), (second, -1)] {
            for &place in side {
                views.push((place, OWN));
                views.extend(scene.sheet.frame.around(place).map(|near| (near, sign)));
            }
        }
        views.sort_unstable();
        let mut witnesses = Vec::new();
        for view in views.chunk_by(|a, b| a.0 == b.0) {
            let (place, difference) = (view[0].0, view.iter().map(|seen| seen.1).sum::<i8>());
            if difference != 0 && difference < OWN / 2 {
                match scene.sheet.mark(place) {
                    Mark::Number | Mark::Safe => return None,
                    Mark::Unknown => witnesses.push(place),
                    Mark::Blank | Mark::Mine => {}
                }
            }
        }
        Some(witnesses)
    }

    /// Whether nothing outside can ever tell the sides apart.
    pub fn is_hidden(&self, scene: &Scene) -> bool {
        self.witnesses(scene).is_some_and(|witnesses| witnesses.is_empty())
    }
}
