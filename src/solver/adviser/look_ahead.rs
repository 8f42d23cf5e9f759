//! Chooses a guess by a shallow expectimax search, with the neural network as the evaluation
//! function.
//!
//! For each candidate cell, it tries every number that the cell could show and asks the network for
//! the chance of winning from there. The candidate's score is the average, weighted by each
//! number's probability. Candidates that come close to the best are then searched one move deeper.

use super::features::{Features, GuessFeatures};
use super::hypothesis::{Counter, Hypothesis};
use super::neighbourhood::Neighbourhood;
use super::network::Network;
use super::survey::{CellKind, Survey};
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::propagate::count;

/// How many of the most promising cells are evaluated.
const CANDIDATES: usize = 10;
/// The maximum number of candidates that are searched one move deeper.
const FINALISTS: usize = 6;
/// A candidate is only searched deeper if its chance is at least this fraction of the best chance.
const CLOSE: f64 = 0.97;
/// The weight of the deeper estimate when it is blended with the shallow one. Their errors differ,
/// so a blend is better than either.
const TRUST_IN_DEPTH: f64 = 0.8;
/// An outcome must be more likely than this to be searched one move deeper.
pub const WORTH_A_MOVE: f64 = 0.04;
/// How many cells are tried as the next move.
const NEXT_MOVES: usize = 3;
/// A follow-up guess is only tried if its score is at least this fraction of the best score.
const CLOSE_PROMISE: f64 = 0.98;
/// A cell's remaining numbers are skipped once their combined probability is below this.
const NEGLIGIBLE: f64 = 0.002;
const STEPS_PER_PLACE: u64 = 4;
const STEPS_PER_CELL: u64 = 300;

/// Scratch space that is reused between searches.
#[derive(Clone, Debug, Default)]
pub struct Buffers {
    pub counter: Counter,
    pub(super) survey: Survey,
    /// The features of the most recently evaluated hypothesis.
    pub features: Features,
    spare: Vec<Hypothesis>,
}

pub struct LookAhead<'a> {
    pub network: &'a Network,
    pub buffers: &'a mut Buffers,
    pub budget: &'a mut Budget,
}

/// One of the numbers that a cell could show, and the resulting position.
pub struct Outcome<'a> {
    /// The number of mines among the cell's unknown neighbours.
    pub need: u8,
    /// The probability that the cell is safe and shows this number.
    pub chance: f64,
    pub hypothesis: &'a mut Hypothesis,
}

impl LookAhead<'_> {
    /// Returns the guess most likely to win, among those evaluated before the budget runs out.
    pub(super) fn best(&mut self, real: &mut Hypothesis, goes_deeper: bool) -> Option<usize> {
        self.judge(real).ok()?;
        let candidates = self.candidates(real).into_iter().take(CANDIDATES);
        let mut ranked = rank(candidates.map_while(|Candidate { place, .. }| {
            Some((place, self.after_opening(real, place).ok()?))
        }));
        let &(leader, best) = ranked.first()?;
        ranked.retain(|&(_, chance)| chance >= CLOSE * best);
        if ranked.len() < 2 || !goes_deeper {
            return Some(leader);
        }
        let ranked = rank(ranked.into_iter().take(FINALISTS).map_while(|(place, chance)| {
            let deeper = self.average(real, place, Self::after_next_move).ok()?;
            Some((place, chance + TRUST_IN_DEPTH * (deeper - chance)))
        }));
        Some(ranked.first().map_or(leader, |&(place, _)| place))
    }

    /// Returns the network's estimate of the chance of winning.
    pub fn judge(&mut self, hypothesis: &mut Hypothesis) -> Result<f64, BudgetError> {
        let (places, cells) = (hypothesis.constraints.padded.len(), hypothesis.frontier.len());
        self.budget.spend(places as u64 * STEPS_PER_PLACE + cells as u64 * STEPS_PER_CELL)?;
        let Buffers { survey, features, .. } = self.buffers;
        features.read(hypothesis, survey);
        Ok(self.network.chance(features))
    }

    /// Lists the low-risk cells that could reveal something, most promising first, keeping only one
    /// of any cells with identical features. `hypothesis` must be the one most recently passed to
    /// [`Self::judge`].
    pub fn candidates(&self, hypothesis: &Hypothesis) -> Vec<Candidate> {
        let Buffers { survey, features, .. } = &*self.buffers;
        let mut places = places(hypothesis);
        places.retain(|&place| !Neighbourhood::of(hypothesis, place).looks_dead());
        let least =
            LEAST_WORTH * places.iter().map(|&place| survey.worth(place)).fold(0.0, f32::max);
        places.retain(|&place| survey.worth(place) >= least);
        let candidate = |place| {
            let features =
                features.of_guess(&Neighbourhood::of(hypothesis, place).features(survey));
            let score = (1.0 - hypothesis.risk(place)) * self.network.promise(&features);
            Candidate { place, features, score }
        };
        let mut candidates: Vec<Candidate> = places.into_iter().map(candidate).collect();
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates.dedup_by_key(|candidate| candidate.features);
        candidates
    }

    /// Estimates the chance of winning by opening a cell, from the network's evaluation of each
    /// number it could show.
    fn after_opening(&mut self, hypothesis: &Hypothesis, place: usize) -> Result<f64, BudgetError> {
        self.average(hypothesis, place, |this, outcome| this.judge(outcome.hypothesis))
    }

    /// Estimates the chance of winning by looking one move further: at a safe cell if there is one,
    /// or else at the best guess.
    fn after_next_move(&mut self, outcome: Outcome) -> Result<f64, BudgetError> {
        let (judged, hypothesis) = (self.judge(outcome.hypothesis)?, &*outcome.hypothesis);
        if outcome.chance <= WORTH_A_MOVE {
            return Ok(judged);
        }
        let kinds = self.buffers.survey.kinds.iter().enumerate();
        let safe = kinds.filter(|&(_, &kind)| kind == CellKind::Safe).map(|(place, _)| place);
        let mut safe: Vec<usize> = safe.collect();
        if safe.is_empty() {
            return Ok(self.after_next_guess(hypothesis)?.unwrap_or(judged));
        }
        safe.sort_by_key(|&place| count(hypothesis.constraints.unknown_around(place)));
        safe.truncate(NEXT_MOVES);
        // The player will open all of the safe cells, so each one estimates the same chance and
        // they can be averaged.
        let chances = safe.iter().map(|&place| self.after_opening(hypothesis, place));
        Ok(chances.sum::<Result<f64, _>>()? / safe.len() as f64)
    }

    /// Returns the best chance of winning among the top few guesses, or `None` if no cell could
    /// reveal anything.
    pub fn after_next_guess(&mut self, judged: &Hypothesis) -> Result<Option<f64>, BudgetError> {
        let (candidates, mut best) = (self.candidates(judged), None);
        let is_close =
            |candidate: &&Candidate| candidate.score >= CLOSE_PROMISE * candidates[0].score;
        for candidate in candidates.iter().take(NEXT_MOVES).filter(is_close) {
            best = Some(self.after_opening(judged, candidate.place)?.max(best.unwrap_or(0.0)));
        }
        Ok(best)
    }

    /// Returns the chance of winning by opening a cell, as the probability-weighted sum of `judge`
    /// over its outcomes.
    pub fn average(
        &mut self,
        hypothesis: &Hypothesis,
        place: usize,
        mut judge: impl FnMut(&mut Self, Outcome) -> Result<f64, BudgetError>,
    ) -> Result<f64, BudgetError> {
        let mut supposed = self.buffers.spare.pop().unwrap_or_default();
        let (safety, mut seen, mut won) = (1.0 - hypothesis.risk(place), 0.0, 0.0);
        for need in likely_first(hypothesis, place) {
            if seen > safety * (1.0 - NEGLIGIBLE) {
                break;
            }
            supposed.copy_from(hypothesis, self.budget)?;
            supposed.suppose_number(place, need);
            let chance = self.buffers.counter.chance_of(&mut supposed, hypothesis, self.budget)?;
            if chance > 0.0 {
                won += chance * judge(self, Outcome { need, chance, hypothesis: &mut supposed })?;
                seen += chance;
            }
        }
        self.buffers.spare.push(supposed);
        Ok(if seen > 0.0 { safety * won / seen } else { 0.0 })
    }
}

/// Sorts places by their chance of winning, best first.
fn rank(chances: impl Iterator<Item = (usize, f64)>) -> Vec<(usize, f64)> {
    let mut chances: Vec<_> = chances.collect();
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances
}

/// Lists the possible numbers of mines among a cell's unknown neighbours, closest to the expected
/// number first.
fn likely_first(hypothesis: &Hypothesis, place: usize) -> Vec<u8> {
    let expected: f64 = hypothesis.unknown_around(place).map(|near| hypothesis.risk(near)).sum();
    let mut needs: Vec<u8> = (0..=count(hypothesis.constraints.unknown_around(place))).collect();
    let distance = |&need: &u8| (f64::from(need) - expected).abs();
    needs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    needs
}

/// A candidate's [`Survey::worth`] must be at least this fraction of the best cell's.
const LEAST_WORTH: f32 = 0.8;

/// A possible guess that the look-ahead may evaluate.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub place: usize,
    pub features: GuessFeatures,
    /// The network's quick estimate of how good the guess is. Scores are only comparable within one
    /// position.
    pub score: f64,
}

/// Lists the places to consider: the frontier, the interior cells next to it, and one remote cell.
/// The remote cell is the one with the fewest unknown neighbours, since it is the most likely to
/// open an area.
fn places(hypothesis: &Hypothesis) -> Vec<usize> {
    let mut is_near = vec![false; hypothesis.constraints.padded.len()];
    for &place in &hypothesis.frontier {
        is_near[place] = true;
        hypothesis.unknown_around(place).for_each(|near| is_near[near] = true);
    }
    let is_near = &is_near;
    let unknown =
        || hypothesis.constraints.padded.body().filter(|&place| hypothesis.is_unknown(place));
    let cells = |near| unknown().filter(move |&place| is_near[place] == near);
    let remote =
        cells(false).min_by_key(|&place| count(hypothesis.constraints.unknown_around(place)));
    remote.into_iter().chain(cells(true)).collect()
}
