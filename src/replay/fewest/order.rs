//! An order for a piece's chords in which few links are half decided at a time.

use super::piece::{Link, Piece};
use crate::solver::{Budget, BudgetError};

/// Directions to sweep in, as weights of a cell's row and column.
const DIRECTIONS: [(i32, i32); 8] =
    [(0, 3), (3, 0), (0, -3), (-3, 0), (2, 2), (-2, 2), (2, -2), (-2, -2)];

/// The states of a step about double with every third link that is half decided.
const BITS_A_LINK: f64 = 0.36;

/// With so few states a step, another try at the order takes longer than it saves.
const EASY_WORK: f64 = 100.0;

/// The best of the orders that keep to a direction more or less strictly.
pub(super) fn best(piece: &Piece, budget: &mut Budget) -> Result<Vec<usize>, BudgetError> {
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

/// Always takes the chord that begins least and ends most, with a pull towards those that lie
/// behind. Returns an estimate of the sweep's work too, and gives up at `most_work`.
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
