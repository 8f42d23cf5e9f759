//! The cells that are worth a closer look.

use super::features::{Features, GuessFeatures};
use super::hypothesis::Hypothesis;
use super::neighbourhood::Neighbourhood;
use super::network::Network;
use super::survey::Survey;
use crate::solver::propagate::count;

/// A cell with less than this share of the best worth is no candidate.
const LEAST_WORTH: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub place: usize,
    pub features: GuessFeatures,
    /// The model's first opinion. Only the ratios within a position mean anything.
    pub score: f64,
}

/// The live cells with a low risk, the most promising first. Of cells that look alike it lists one.
pub(super) fn list(
    hypothesis: &Hypothesis,
    survey: &Survey,
    features: &Features,
    network: &Network,
) -> Vec<Candidate> {
    let mut places = places(hypothesis);
    places.retain(|&place| !Neighbourhood::of(hypothesis, place).looks_dead());
    let least = LEAST_WORTH * places.iter().map(|&place| survey.worth(place)).fold(0.0, f32::max);
    places.retain(|&place| survey.worth(place) >= least);
    let candidate = |place| {
        let features = features.of_guess(&Neighbourhood::of(hypothesis, place).features(survey));
        let score = (1.0 - hypothesis.risk(place)) * network.promise(&features);
        Candidate { place, features, score }
    };
    let mut candidates: Vec<Candidate> = places.into_iter().map(candidate).collect();
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    candidates.dedup_by_key(|candidate| candidate.features);
    candidates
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
