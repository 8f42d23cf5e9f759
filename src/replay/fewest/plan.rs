//! Chooses the order in which the sweep decides a piece's chords.
//!
//! A link is *live* while some of its chords are decided and others aren't. The sweep's cost grows
//! exponentially with the number of live links, so we try a greedy ordering in several directions
//! and keep the cheapest. Each live link is then assigned one bit of a `u64`.

use super::piece::{Link, Piece};
use crate::solver::{Budget, BudgetError};

/// The directions to try, as weights for a cell's row and column.
const DIRECTIONS: [(i32, i32); 8] =
    [(0, 3), (3, 0), (0, -3), (-3, 0), (2, 2), (-2, 2), (2, -2), (-2, -2)];

/// The number of states roughly doubles for every three live links.
const BITS_A_LINK: f64 = 0.36;

/// Below this many states per step, trying another order takes longer than it saves.
const EASY_WORK: f64 = 100.0;

/// Tries each direction with a weak and then a strong bias, and returns the cheapest order.
pub(super) fn best_order(piece: &Piece, budget: &mut Budget) -> Result<Vec<usize>, BudgetError> {
    let (mut best, mut least_work) = (None, f64::MAX);
    for pull in [1, 4] {
        for (down, right) in DIRECTIONS {
            if least_work < EASY_WORK * piece.chords.len() as f64 {
                break;
            }
            budget.spend(100 * piece.chords.len() as u64)?;
            if let Some((order, work)) = greedy(piece, (down * pull, right * pull), least_work) {
                (best, least_work) = (Some(order), work);
            }
        }
    }
    best.ok_or(BudgetError)
}

/// Builds an order by repeatedly picking the chord that starts the fewest links and finishes the
/// most, with a bias towards sweeping in the given direction. Returns the order and an estimate of
/// the sweep's work, or `None` if that reaches `most_work`.
fn greedy(piece: &Piece, (down, right): (i32, i32), most_work: f64) -> Option<(Vec<usize>, f64)> {
    const LINK: i32 = 48;
    let mut undecided: Vec<usize> = piece.links.iter().map(|(_, chords)| chords.len()).collect();
    let mut scores: Vec<i32> = (piece.chords.iter())
        .map(|chord| {
            let begun = chord.links.iter().filter(|&&link| undecided[link] > 1).count() as i32;
            down * i32::from(chord.cell.row) + right * i32::from(chord.cell.col) + LINK * begun
        })
        .collect();
    let count = scores.len();
    let mut by_score: Vec<usize> = (0..count).collect();
    by_score.sort_unstable_by_key(|&chord| scores[chord]);
    let mut starts = by_score.into_iter();
    let (mut is_met, mut is_decided) = (vec![false; count], vec![false; count]);
    let (mut order, mut front) = (Vec::with_capacity(count), Vec::<usize>::new());
    let (mut width, mut work) = (0, 0.0);
    while order.len() < count {
        let next = match (0..front.len()).min_by_key(|&index| scores[front[index]]) {
            Some(index) => front.swap_remove(index),
            None => starts.find(|&chord| !is_met[chord])?,
        };
        (is_met[next], is_decided[next]) = (true, true);
        order.push(next);
        for &link in &piece.chords[next].links {
            let (kind, chords) = &piece.links[link];
            let begins = undecided[link] == chords.len();
            undecided[link] -= 1;
            width += i32::from(begins) - i32::from(undecided[link] == 0);
            let fall = LINK * (i32::from(begins) + i32::from(undecided[link] == 1));
            if fall == 0 {
                continue;
            }
            for &chord in chords.iter().filter(|&&chord| !is_decided[chord]) {
                scores[chord] -= fall;
                if *kind != Link::Opening && !std::mem::replace(&mut is_met[chord], true) {
                    front.push(chord);
                }
            }
        }
        work += (f64::from(width) * BITS_A_LINK).exp2();
        if work >= most_work || width > 64 {
            return None;
        }
    }
    Some((order, work))
}

/// One step of the sweep, which decides whether to make one chord. Each mask is a set of live
/// links.
#[derive(Default)]
pub(super) struct SweepStep {
    /// The flags that the chord needs.
    pub flags: u64,
    /// The lone numbers that the chord opens.
    pub opens: u64,
    /// The chord's own cell and its openings. The chord merges all groups that reach any of these.
    pub joins: u64,
    /// The undecided chords and the openings that this chord reaches.
    pub reach: u64,
    /// The openings that become live at this step. Each starts as a separate group.
    pub new_openings: Vec<u64>,
    /// Each live opening, paired with the undecided chords on its border.
    pub borders: Vec<(u64, u64)>,
    /// The lone numbers that no later chord can open.
    pub last_chance: u64,
    /// The links that are still live after this step. `reachable` is the subset that groups can
    /// reach.
    pub live: u64,
    pub reachable: u64,
}

/// Builds the steps for an order. Returns `None` if more than 64 links would be live at a time.
pub(super) fn steps(piece: &Piece, order: &[usize]) -> Option<Vec<SweepStep>> {
    let mut undecided: Vec<usize> = piece.links.iter().map(|(_, chords)| chords.len()).collect();
    let mut bits = vec![0_u64; piece.links.len()];
    let mut chord_on = vec![None; piece.links.len()];
    piece.chords.iter().for_each(|chord| chord_on[chord.own] = Some(chord));
    let (mut live, mut reachable, mut reached) = (0_u64, 0, Vec::new());
    let mut steps = Vec::with_capacity(order.len());
    for chord in order.iter().map(|&index| &piece.chords[index]) {
        let (mut step, mut ended) = (SweepStep::default(), 0);
        chord_on[chord.own] = None;
        for &link in &chord.links {
            let kind = piece.links[link].0;
            undecided[link] -= 1;
            if kind == Link::Number && chord_on[link].is_none() && link != chord.own {
                continue;
            }
            if bits[link] == 0 {
                bits[link] = 1_u64.checked_shl(live.trailing_ones())?;
                live |= bits[link];
                reached.extend(chord_on[link]);
                step.new_openings.extend((kind == Link::Opening).then_some(bits[link]));
            }
            let bit = bits[link];
            let ends = undecided[link] == 0 || (kind == Link::Number && link == chord.own);
            ended |= if ends { bit } else { 0 };
            match kind {
                Link::Flag => step.flags |= bit,
                Link::Lone => step.opens |= bit,
                Link::Number => {}
                Link::Opening => step.joins |= bit,
            }
            if kind == Link::Opening || chord_on[link].is_some() {
                step.reach |= bit;
            }
        }
        step.joins |= bits[chord.own];
        step.last_chance = step.opens & ended;
        live &= !ended;
        reachable = (reachable | step.reach) & live & !bits[chord.own];
        (step.live, step.reachable) = (live, reachable);
        reached.retain(|later| chord_on[later.own].is_some());
        for later in &reached {
            let is_opening = |&&link: &&usize| piece.links[link].0 == Link::Opening;
            let openings = later.links.iter().rev().take_while(is_opening).map(|&link| bits[link]);
            for opening in openings.filter(|&bit| bit != 0) {
                match step.borders.iter_mut().find(|(known, _)| *known == opening) {
                    Some((_, border)) => *border |= bits[later.own],
                    None => step.borders.push((opening, bits[later.own])),
                }
            }
        }
        steps.push(step);
    }
    Some(steps)
}
