//! The fewest clicks from a position: exact within a budget, and past it the best route found.

use super::candidates::Candidates;
use super::remaining::{Kind, Place, Remaining};
use super::zini::{Among, play_greedily};
use super::{piece, sweep};
use crate::board::{CellMap, Tile};
use crate::game::{Layout, Move, QuestionMarks};
use crate::solver::{Budget, Cancel};

/// The work on one position. A state is remembered in four bytes and counts for 100 steps, so this
/// bounds memory too.
pub(super) const MOST_STEPS: u64 = 2_000_000_000;

/// A shortest route to the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fewest {
    pub clicks: Vec<Move>,
    /// Otherwise the search ran out of budget, or was cancelled, and a shorter route may exist.
    pub exact: bool,
}

impl Fewest {
    pub fn count(&self) -> u32 {
        self.clicks.len() as u32
    }
}

pub fn fewest_clicks(layout: &Layout, cancel: Option<&Cancel>) -> Fewest {
    fewest_on(Remaining::fresh(layout), cancel)
}

/// From the middle of a game, whose cells show `tiles`.
pub fn fewest_clicks_from(
    layout: &Layout,
    tiles: &CellMap<Tile>,
    questions: QuestionMarks,
    cancel: Option<&Cancel>,
) -> Fewest {
    fewest_on(Remaining::new(layout, tiles, questions), cancel)
}

fn fewest_on(board: Remaining, cancel: Option<&Cancel>) -> Fewest {
    let (chords, exact) = best_chords(&board, &mut Budget::new(MOST_STEPS, cancel));
    Fewest { clicks: route_through(board, &chords), exact }
}

/// The cells to chord, and whether they are known to be the best.
pub(super) fn best_chords(board: &Remaining, budget: &mut Budget) -> (Vec<Place>, bool) {
    let (mut chords, mut exact) = (Vec::new(), false);
    if let Ok(candidates) = Candidates::of(board, budget) {
        exact = true;
        for piece in piece::pieces(board, &candidates) {
            match piece.and_then(|piece| sweep::best_chords(&piece, budget).ok()) {
                Some(best) => chords.extend(best.into_iter().map(|cell| board.place(cell))),
                None => exact = false,
            }
        }
    }
    if exact {
        return (chords, true);
    }
    let mut rest = board.clone();
    play_chords(&mut rest, &chords);
    chords.extend(play_greedily(&mut rest, Among::AllNumbers));
    let greedy = play_greedily(&mut board.clone(), Among::AllNumbers);
    let clicks = |chords: &[Place]| route_through(board.clone(), chords).len();
    (if clicks(&greedy) < clicks(&chords) { greedy } else { chords }, false)
}

/// Chords these cells, with one first click for each group that needs it.
fn play_chords(board: &mut Remaining, chords: &[Place]) {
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

/// The shortest route that chords only these cells, in an order in which it can be played.
pub(super) fn route_through(mut board: Remaining, chords: &[Place]) -> Vec<Move> {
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
