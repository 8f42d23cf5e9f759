//! Tries each number that a cell could show, and judges what would be left.

use super::candidates::Candidate;
use super::cost::{cost_of_outcome, cost_of_place};
use super::hypothesis::{Counter, Hypothesis};
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::odds::TIE;
use crate::solver::propagate::{Mark, count};

/// A candidate with less than this share of the best worth is not tried.
const LEAST_WORTH: f64 = 0.85;
/// Once the numbers that are left have less than this chance together, they are not tried.
const NEGLIGIBLE: f64 = 0.002;

pub(super) struct LookAhead<'a> {
    pub real: &'a Hypothesis,
    pub supposed: &'a mut Hypothesis,
    pub counter: &'a mut Counter,
    pub budget: &'a mut Budget,
    pub skips_dead_cells: bool,
}

impl LookAhead<'_> {
    /// The candidate with the best prospects, of those that the budget reaches.
    pub fn best(&mut self, candidates: &mut Vec<Candidate>) -> Option<usize> {
        if self.skips_dead_cells {
            candidates.retain(|candidate| !self.real.looks_dead(candidate.place));
        }
        let least = LEAST_WORTH * candidates.iter().map(|c| c.worth).reduce(f64::max)?;
        candidates.retain(|candidate| candidate.worth >= least);
        candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let (mut best, mut to_beat) = (None, 0.0);
        for candidate in candidates {
            match self.score(candidate, to_beat) {
                Ok(Some(score)) => (best, to_beat) = (Some(candidate.place), score * (1.0 + TIE)),
                Ok(None) => {}
                Err(BudgetError) => break,
            }
        }
        best
    }

    /// `None` if the cell is dead or does not beat that score.
    fn score(&mut self, candidate: &Candidate, to_beat: f64) -> Result<Option<f64>, BudgetError> {
        let mut at_most = candidate.worth * (1.0 - cost_of_place(self.real, candidate.place));
        let mut unseen = 1.0;
        let mut safe = Vec::new();
        for need in self.likely_first(candidate.place) {
            if at_most <= to_beat || unseen < NEGLIGIBLE {
                break;
            }
            self.supposed.copy_from(self.real, self.budget)?;
            self.supposed.constraints.suppose_number(candidate.place, need);
            let chance =
                self.counter.chance_of(self.supposed, self.real, self.budget)? / candidate.safety;
            if chance > 1.0 - TIE && self.skips_dead_cells {
                return Ok(None);
            }
            if chance > 0.0 {
                self.supposed.constraints.list_marked(Mark::Safe, &mut safe);
                let is_live = |place| !(self.skips_dead_cells && self.supposed.looks_dead(place));
                at_most -=
                    candidate.worth * chance * cost_of_outcome(self.supposed, &safe, is_live);
                unseen -= chance;
            }
        }
        Ok((at_most > to_beat).then_some(at_most))
    }

    /// The mines that a cell may have around it. The likely counts rule a poor cell out soonest.
    fn likely_first(&self, place: usize) -> Vec<u8> {
        let expected: f64 = self.real.unknown_around(place).map(|near| self.real.risk(near)).sum();
        let mut needs: Vec<u8> = (0..=count(self.real.constraints.unknown_around(place))).collect();
        let distance = |&need: &u8| (f64::from(need) - expected).abs();
        needs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        needs
    }
}
