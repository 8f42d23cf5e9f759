//! A piece as the steps of a sweep. Each link holds one of 64 bits while it is half decided.

use super::piece::{Link, Piece};

/// The decision for or against one chord.
#[derive(Default)]
pub(super) struct Step {
    /// The flags that the chord needs.
    pub flags: u64,
    /// The lone numbers that it opens.
    pub opens: u64,
    /// It joins the groups that reach any of these: its cell and its openings.
    pub joins: u64,
    /// The undecided chords and the openings that it reaches.
    pub reach: u64,
    /// The openings that begin here, each as a group of its own.
    pub new_openings: Vec<u64>,
    /// Each half decided opening, and the undecided chords that it reaches.
    pub borders: Vec<(u64, u64)>,
    /// The lone numbers that no later chord opens.
    pub last_chance: u64,
    /// What still matters afterwards, and what of that a group can still reach.
    pub live: u64,
    pub reachable: u64,
}

/// `None` if the bits do not suffice.
pub(super) fn steps(piece: &Piece, order: &[usize]) -> Option<Vec<Step>> {
    let mut undecided: Vec<usize> = piece.links.iter().map(|(_, chords)| chords.len()).collect();
    let mut bits = vec![0_u64; piece.links.len()];
    let mut chord_on = vec![None; piece.links.len()];
    piece.chords.iter().for_each(|chord| chord_on[chord.own] = Some(chord));
    let (mut live, mut reachable, mut reached) = (0_u64, 0, Vec::new());
    let mut steps = Vec::with_capacity(order.len());
    for chord in order.iter().map(|&index| &piece.chords[index]) {
        let (mut step, mut ended) = (Step::default(), 0);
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
