//! Where a reviewed game's time went. Its moves are labelled in the background.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Playback;
use super::loading::Stream;
use crate::game::Point;
use crate::replay::{self, Need, Wait};

const SLOWEST: usize = 10;
/// More places than this make a whole path no clearer.
const MOST_POINTS: usize = 10_000;

pub struct TimeStudy {
    pub total: Wait,
    /// The moves with the longest waits, the longest first.
    pub slowest: Vec<usize>,
    pub whole_path: Vec<Point>,
    /// For the first so many moves.
    pub needs: Vec<Need>,
    /// Of those: how many there were, and their thinking.
    pub by_need: BTreeMap<Need, (usize, u64)>,
    labelling: Stream<Need>,
}

impl TimeStudy {
    pub fn new(playback: &Playback) -> Self {
        let (moves, game) = (&playback.moves, playback.whole());
        let whole_path = replay::path(game.events(), 0);
        let stride = whole_path.len().div_ceil(MOST_POINTS).max(1);
        let labelling = Stream::spawn(move |send| replay::needs(&game, send));
        let mut slowest: Vec<_> =
            (0..moves.len()).filter(|&index| moves[index].wait.own_ms() > 0).collect();
        slowest.sort_by_key(|&index| Reverse(moves[index].wait.own_ms()));
        slowest.truncate(SLOWEST);
        Self {
            total: moves.iter().map(|opening| opening.wait).sum(),
            slowest,
            whole_path: whole_path.into_iter().step_by(stride).collect(),
            needs: Vec::new(),
            by_need: BTreeMap::new(),
            labelling,
        }
    }

    pub fn catch_up(&mut self, playback: &Playback) {
        for need in self.labelling.results.try_iter() {
            let (moves, thinking_ms) = self.by_need.entry(need).or_default();
            *moves += 1;
            *thinking_ms += playback.moves[self.needs.len()].wait.thinking_ms;
            self.needs.push(need);
        }
    }

    /// The next of the slowest moves after `current`, or the one before. From any other move it is the very slowest.
    pub fn slow_move(&self, current: usize, forwards: bool) -> Option<usize> {
        let next = match self.slowest.iter().position(|&index| index == current) {
            Some(rank) if forwards => rank + 1,
            Some(rank) => rank.checked_sub(1)?,
            None => 0,
        };
        self.slowest.get(next).copied()
    }
}
