//! What a guess costs beyond its own risk, as a share of the chance of winning.
//!
//! The weights are a least-squares fit to games in which every candidate was played out on the
//! same board. `docs/adviser.md` has the method.

use super::hypothesis::Hypothesis;
use crate::solver::propagate::{Mark, count};

const NEXT_RISK: f64 = 1.15;
/// Each safe cell leaves this share of the next guess's risk.
const RISK_PER_SAFE_CELL: f64 = 0.5;
const NO_WAY_ON: f64 = 0.056;
/// The chance that a safe cell leads on, where the interior cells around it are all clear.
const LEADS_ON: f64 = 0.7;
const UNKNOWN_NEIGHBOUR: f64 = 0.003;
const INTERIOR: f64 = 0.012;
const CORNER: f64 = -0.008;

/// A next guess counts as this much riskier for each interior cell that it touches.
const RISK_PER_INTERIOR_CELL: f64 = 0.006;
/// The interior stands for this many next guesses, each of which touches five of its cells.
const INTERIOR_GUESSES: f64 = 3.0;
/// A cell that is this much riskier than the interior is never the next guess.
const OUT_OF_REACH: f64 = 0.12;

/// The cost that depends only on where the cell lies.
pub(super) fn cost_of_place(hypothesis: &Hypothesis, place: usize) -> f64 {
    let constraints = &hypothesis.constraints;
    let is_off_board = |&near: &usize| constraints.mark(near) == Mark::Blank;
    let is_corner = constraints.padded.around(place).into_iter().filter(is_off_board).count() >= 5;
    UNKNOWN_NEIGHBOUR * f64::from(count(constraints.unknown_around(place)))
        + INTERIOR * f64::from(constraints.is_interior(place))
        + CORNER * f64::from(is_corner)
}

/// The cost of the hypothesis that a number leaves. It is never negative. `safe` lists its safe cells.
pub(super) fn cost_of_outcome(
    hypothesis: &Hypothesis,
    safe: &[usize],
    is_live: impl Fn(usize) -> bool,
) -> f64 {
    let (mut guess_next, mut no_way_on) = (1.0, 1.0);
    for &place in safe.iter().filter(|&&place| is_live(place)) {
        let clear: f64 =
            interior_around(hypothesis, place).map(|_| 1.0 - hypothesis.interior_risk).product();
        guess_next *= RISK_PER_SAFE_CELL;
        no_way_on *= 1.0 - LEADS_ON * clear;
    }
    NEXT_RISK * guess_next * next_risk(hypothesis, is_live) + NO_WAY_ON * no_way_on
}

/// The lowest risk, and less if other cells come close to it: 1 less the 32-norm of the safeties.
fn next_risk(hypothesis: &Hypothesis, is_live: impl Fn(usize) -> bool) -> f64 {
    // Squares and square roots round alike on every platform, which `powf` does not.
    let term = |risk: f64, interior: usize| {
        let safety = 1.0 - risk - RISK_PER_INTERIOR_CELL * interior as f64;
        (0..5).fold(safety, |power, _| power * power)
    };
    let fallback = if hypothesis.interior > 0 { hypothesis.interior_risk } else { 0.5 };
    let mut sum = INTERIOR_GUESSES * term(fallback, 5);
    for (place, risk) in hypothesis.frontier_risks() {
        if risk < fallback + OUT_OF_REACH && is_live(place) {
            sum += term(risk, interior_around(hypothesis, place).count());
        }
    }
    (1.0 - (0..5).fold(sum, |root, _| root.sqrt())).max(0.0)
}

fn interior_around(hypothesis: &Hypothesis, place: usize) -> impl Iterator<Item = usize> {
    hypothesis.unknown_around(place).filter(|&near| hypothesis.constraints.is_interior(near))
}
