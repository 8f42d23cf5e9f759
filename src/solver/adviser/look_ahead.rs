//! Tries each number that a cell could show, and asks the model about what would be left.

use super::features::{Features, GuessFeatures};
use super::hypothesis::{Counter, Hypothesis};
use super::neighbourhood::Neighbourhood;
use super::network::Network;
use super::survey::{Kind, Survey};
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::propagate::count;

/// This many of the most promising cells are tried.
const CANDIDATES: usize = 10;
/// Up to this many of them are tried a move deeper,
const FINALISTS: usize = 6;
/// if they have this share of the best one's chance.
const CLOSE: f64 = 0.97;
/// The weight of the deeper chance. The two err in different ways, so a blend beats either.
const TRUST_IN_DEPTH: f64 = 0.8;
/// A less likely number is not followed by another move.
pub const WORTH_A_MOVE: f64 = 0.04;
/// This many cells are tried as the next move.
const NEXT_MOVES: usize = 3;
/// A next guess needs this share of the best promise.
const CLOSE_PROMISE: f64 = 0.98;
/// Once the numbers that are left have less than this chance together, they are not tried.
const NEGLIGIBLE: f64 = 0.002;
const STEPS_PER_PLACE: u64 = 4;
const STEPS_PER_CELL: u64 = 300;

/// Memory that serves one question after another.
#[derive(Clone, Debug, Default)]
pub struct Buffers {
    pub counter: Counter,
    pub(super) survey: Survey,
    /// Those of the hypothesis that was judged last.
    pub features: Features,
    spare: Vec<Hypothesis>,
}

pub struct LookAhead<'a> {
    pub network: &'a Network,
    pub buffers: &'a mut Buffers,
    pub budget: &'a mut Budget,
}

/// A number that a cell may show.
pub struct Outcome<'a> {
    /// Its mines among the unknown cells.
    pub need: u8,
    /// The chance that the cell is safe and shows it.
    pub chance: f64,
    pub hypothesis: &'a mut Hypothesis,
}

impl LookAhead<'_> {
    /// The guess that is most likely to win, of those that the budget reaches.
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

    /// The model's chance of winning.
    pub fn judge(&mut self, hypothesis: &mut Hypothesis) -> Result<f64, BudgetError> {
        let (places, cells) = (hypothesis.constraints.padded.len(), hypothesis.frontier.len());
        self.budget.spend(places as u64 * STEPS_PER_PLACE + cells as u64 * STEPS_PER_CELL)?;
        let Buffers { survey, features, .. } = self.buffers;
        features.read(hypothesis, survey);
        Ok(self.network.chance(features))
    }

    /// The live cells with a low risk in the hypothesis that was judged last, the most promising
    /// first. Of cells that look alike it lists one.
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

    /// The chance of winning by opening a cell, as the model judges each number that it may show.
    fn after_opening(&mut self, hypothesis: &Hypothesis, place: usize) -> Result<f64, BudgetError> {
        self.average(hypothesis, place, |this, outcome| this.judge(outcome.hypothesis))
    }

    /// The chance of winning, as judged after a safe cell or else after the best guess.
    fn after_next_move(&mut self, outcome: Outcome) -> Result<f64, BudgetError> {
        let (judged, hypothesis) = (self.judge(outcome.hypothesis)?, &*outcome.hypothesis);
        if outcome.chance <= WORTH_A_MOVE {
            return Ok(judged);
        }
        let kinds = self.buffers.survey.kinds.iter().enumerate();
        let safe = kinds.filter(|&(_, &kind)| kind == Kind::Safe).map(|(place, _)| place);
        let mut safe: Vec<usize> = safe.collect();
        if safe.is_empty() {
            return Ok(self.after_next_guess(hypothesis)?.unwrap_or(judged));
        }
        safe.sort_by_key(|&place| count(hypothesis.constraints.unknown_around(place)));
        safe.truncate(NEXT_MOVES);
        // All of them will be opened, so each gives an estimate of the same chance.
        let chances = safe.iter().map(|&place| self.after_opening(hypothesis, place));
        Ok(chances.sum::<Result<f64, _>>()? / safe.len() as f64)
    }

    /// The best chance among the first few guesses. `None` if there is no live cell.
    pub fn after_next_guess(&mut self, judged: &Hypothesis) -> Result<Option<f64>, BudgetError> {
        let (candidates, mut best) = (self.candidates(judged), None);
        let is_close =
            |candidate: &&Candidate| candidate.score >= CLOSE_PROMISE * candidates[0].score;
        for candidate in candidates.iter().take(NEXT_MOVES).filter(is_close) {
            best = Some(self.after_opening(judged, candidate.place)?.max(best.unwrap_or(0.0)));
        }
        Ok(best)
    }

    /// The chance of winning by opening a cell, given that of each of its outcomes.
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

/// Places with their chances, the best first.
fn rank(chances: impl Iterator<Item = (usize, f64)>) -> Vec<(usize, f64)> {
    let mut chances: Vec<_> = chances.collect();
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances
}

/// The mines that a cell may have around it, the likely counts first.
fn likely_first(hypothesis: &Hypothesis, place: usize) -> Vec<u8> {
    let expected: f64 = hypothesis.unknown_around(place).map(|near| hypothesis.risk(near)).sum();
    let mut needs: Vec<u8> = (0..=count(hypothesis.constraints.unknown_around(place))).collect();
    let distance = |&need: &u8| (f64::from(need) - expected).abs();
    needs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    needs
}

/// A cell with less than this share of the best worth is no candidate.
const LEAST_WORTH: f32 = 0.8;

/// A cell that is worth a closer look.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub place: usize,
    pub features: GuessFeatures,
    /// The model's first opinion. Only the ratios within a position mean anything.
    pub score: f64,
}

/// The frontier, the interior cells beside it, and of the rest the one with the fewest unknown
/// neighbours, which is the most likely to open an area.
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
