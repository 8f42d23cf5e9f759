//! How well a game stands after a guess.

use super::scene::Scene;
use crate::solver::sheet::Mark;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub safe_cells: usize,
    pub risks: [f64; 2],
}

impl Outlook {
    pub fn of(scene: &mut Scene, safe: &mut Vec<usize>, skips_dead_cells: bool) -> Self {
        scene.sheet.list_marked(Mark::Safe, safe);
        let is_live = |place| !(skips_dead_cells && scene.looks_dead(place));
        let safe_cells = safe.iter().filter(|&&place| is_live(place)).count();
        let mut risks = [if scene.interior > 0 { scene.interior_risk } else { 0.5 }; 2];
        for (place, risk) in scene.frontier_risks() {
            if risk < risks[1] && is_live(place) {
                risks = [risks[0].min(risk), risks[0].max(risk)];
            }
        }
        Self { safe_cells, risks }
    }

    pub fn cost(self) -> f64 {
        let stuck = 0.04 + 0.8 * self.risks[0] + 0.2 * self.risks[1];
        stuck * [1.0, 0.25, 0.12, 0.05, 0.0][self.safe_cells.min(4)]
    }
}
