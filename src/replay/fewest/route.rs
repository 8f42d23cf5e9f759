//! From the numbers to chord to the clicks, in an order in which they can be played.

use super::remaining::{Kind, Place, Remaining};
use crate::game::Move;

/// Chords these cells, with one first click for each group that needs it.
pub(super) fn play_chords(board: &mut Remaining, chords: &[Place]) {
    let mut is_due = vec![false; board.kinds.len()];
    chords.iter().for_each(|&place| is_due[place] = true);
    let mut firsts = chords.to_vec();
    firsts.sort_unstable_by_key(|&place| (board.kinds[place] != Kind::Open, place));
    let mut changed = Vec::new();
    for first in firsts {
        if board.kinds[first].is_covered() {
            // A player would sooner click the opening, and it costs the same.
            let zero =
                board.around(first).into_iter().find(|&near| board.kinds[near] == Kind::Zero);
            board.open(zero.unwrap_or(first), &mut changed);
        }
        changed.push(first);
        while let Some(place) = changed.pop() {
            if std::mem::take(&mut is_due[place]) {
                board.chord(place, &mut changed);
            }
        }
    }
}

/// The shortest route that chords no other cells than these.
pub(super) fn through(mut board: Remaining, chords: &[Place]) -> Vec<Move> {
    play_chords(&mut board, chords);
    let mut changed = Vec::new();
    for place in board.places() {
        if matches!(board.kinds[place], Kind::Zero | Kind::Lone) {
            board.open(place, &mut changed);
            changed.clear();
        }
    }
    board.clicks
}
