//! Perfect play over a list of layouts.
//!
//! Opening a cell loses the layouts with a mine there, and parts the rest by the number shown. So
//! the layouts that can be won are the most, over the cells, that can be won of those parts.
//!
//! Each search is given a count of wins to beat. A result that does not is only an upper bound.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::region::{Cells, MOST_CELLS, Region};
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::propagate::bits;

const STEPS_PER_LAYOUT: u64 = 6;
const STEPS_PER_PASS: u64 = 80;
/// Stands for a mine among the numbers from 0 to 8.
const MINE: usize = 9;

/// Some layouts, as a stretch of the search's stack.
type Set = Range<usize>;

/// What is known of how many of a set's layouts can be won.
#[derive(Clone, Copy, Debug)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

/// The layouts in which a cell is safe, one part after another by the number that it shows.
struct Parts {
    start: usize,
    layouts: usize,
    sizes: [u16; MINE + 1],
    /// A bit for each number that two or more layouts show.
    shared: u16,
}

/// A set that takes another guess.
#[derive(Clone)]
struct Subgame {
    set: Set,
    key: u64,
    /// The cells worth opening: the others are mines throughout, or show one number.
    live: Cells,
    at_most: usize,
}

pub(super) struct Endgame<'a> {
    region: &'a Region,
    stack: Vec<Cells>,
    subgames: Vec<Subgame>,
    numbers: Vec<u8>,
    known: HashMap<u64, Wins, BuildHasherDefault<Fingerprint>>,
    budget: &'a mut Budget,
}

impl<'a> Endgame<'a> {
    pub fn new(region: &'a Region, budget: &'a mut Budget) -> Self {
        let (subgames, numbers, known) = Default::default();
        Self { region, stack: region.layouts.clone(), subgames, numbers, known, budget }
    }

    /// The best place to open and its chance of winning, where no cell is safe.
    pub fn best(mut self) -> Result<(usize, f64), BudgetError> {
        let (cell, wins) = self.choose(0..self.stack.len(), self.all_cells(), 0)?;
        Ok((self.region.places[cell], self.share(wins)))
    }

    /// The chance of winning by opening the cell with this bit, and playing perfectly after it.
    pub fn chance_after(mut self, cell: usize) -> Result<f64, BudgetError> {
        let parts = self.part(0..self.stack.len(), cell)?;
        let wins = self.wins(&parts, self.all_cells(), 0)?;
        Ok(self.share(wins))
    }

    fn all_cells(&self) -> Cells {
        Cells::MAX >> (MOST_CELLS - self.region.places.len())
    }

    fn share(&self, wins: usize) -> f64 {
        wins as f64 / self.region.layouts.len() as f64
    }

    /// The best cell to guess, and its wins.
    fn choose(
        &mut self,
        set: Set,
        mut live: Cells,
        to_beat: usize,
    ) -> Result<(usize, usize), BudgetError> {
        self.spend(set.len())?;
        let counts = MineCounts::of(&self.stack[set.clone()]);
        let (_, unsettled) = self.survey(set.clone());
        // If every cell is dead, nothing is ever learnt, and any play wins just one layout.
        let mut best = (counts.safest(unsettled).map_or(0, |(cell, _)| cell), 1);
        let mut tried = 0;
        while let Some((cell, mines)) = counts.safest(unsettled & live & !tried) {
            let (safe, to_beat) = (set.len() - mines, best.1.max(to_beat));
            if safe <= to_beat {
                best.1 = best.1.max(safe);
                break;
            }
            let if_safe = self.stack[set.clone()].iter().filter(|&layout| layout >> cell & 1 == 0);
            if !varies(if_safe.clone(), self.region.around[cell]) {
                live &= !(1 << cell);
                continue;
            }
            // A cell that is safe whenever this one is can be opened first for nothing.
            if tried & !if_safe.fold(0, |mined, layout| mined | layout) == 0 {
                let parts = self.part(set.clone(), cell)?;
                let wins = self.wins(&parts, live & !(1 << cell), to_beat)?;
                best = if wins > best.1 { (cell, wins) } else { best };
            }
            tried |= 1 << cell;
        }
        Ok(best)
    }

    /// The wins of all the parts, which it takes off the stack. What the next guess must lose is
    /// taken off for every part before any is searched, as that is often enough to give up.
    fn wins(&mut self, parts: &Parts, live: Cells, to_beat: usize) -> Result<usize, BudgetError> {
        let (first, mut at_most) = (self.subgames.len(), parts.layouts);
        self.play_safe_cells(parts, live, &mut at_most, to_beat)?;
        self.subgames[first..].sort_unstable_by_key(|subgame| subgame.set.len());
        for index in first..self.subgames.len() {
            if at_most <= to_beat {
                break;
            }
            let subgame = self.subgames[index].clone();
            let others = at_most - subgame.at_most;
            let needed = to_beat.saturating_sub(others);
            let wins = self.choose(subgame.set, subgame.live, needed)?.1.min(subgame.at_most);
            let known = if wins > needed { Wins::Exactly(wins) } else { Wins::AtMost(wins) };
            self.known.insert(subgame.key, known);
            at_most = others + wins;
        }
        self.subgames.truncate(first);
        self.stack.truncate(parts.start);
        Ok(at_most)
    }

    /// Parts the layouts further until no safe cell tells more, and takes their sure losses off
    /// `at_most`.
    fn play_safe_cells(
        &mut self,
        parts: &Parts,
        live: Cells,
        at_most: &mut usize,
        to_beat: usize,
    ) -> Result<(), BudgetError> {
        let mut start = parts.start;
        for number in bits(parts.shared.into()) {
            if *at_most <= to_beat {
                break;
            }
            let set = start..start + usize::from(parts.sizes[number]);
            start = set.end;
            let (mined, unsettled) = self.survey(set.clone());
            let telling = bits(live & !mined).find(|&safe| {
                let watched = self.region.around[safe] & unsettled;
                watched != 0 && varies(self.stack[set.clone()].iter(), watched)
            });
            match telling {
                Some(_) if set.len() == 2 => {}
                Some(safe) => {
                    let spent = !mined & Cells::MAX >> (MOST_CELLS - 1 - safe);
                    let parts = self.part(set, safe)?;
                    self.play_safe_cells(&parts, live & !spent, at_most, to_beat)?;
                }
                None if set.len() == 2 => *at_most -= 1,
                None => *at_most -= set.len() - self.set_aside(set, live & unsettled)?,
            }
        }
        Ok(())
    }

    /// Keeps a set for a search unless its wins are known, and returns the most that it can win.
    fn set_aside(&mut self, set: Set, live: Cells) -> Result<usize, BudgetError> {
        self.spend(set.len())?;
        let layouts = &self.stack[set.clone()];
        let key = Fingerprint::of(layouts);
        let at_most = match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) => wins,
            None => MineCounts::of(layouts).safest(live).map_or(1, |(_, mines)| set.len() - mines),
        };
        if at_most > 1 {
            self.subgames.push(Subgame { set, key, live, at_most });
        }
        Ok(at_most)
    }

    /// The cells that are mines in some of the layouts, and those of them that are not in all.
    fn survey(&self, set: Set) -> (Cells, Cells) {
        let fold = |(any, all), layout| (any | layout, all & layout);
        let (any, all): (Cells, Cells) = self.stack[set].iter().fold((0, Cells::MAX), fold);
        (any, any & !all)
    }

    /// Puts a cell's parts on the stack, but for those of one layout, which are won.
    fn part(&mut self, set: Set, cell: usize) -> Result<Parts, BudgetError> {
        self.spend(set.len())?;
        let around = self.region.around[cell];
        let (mut sizes, mut seen, mut shared) = ([0; MINE + 1], 0, 0);
        self.numbers.resize(self.region.layouts.len(), 0);
        for (layout, slot) in self.stack[set.clone()].iter().zip(&mut self.numbers) {
            let is_mine = layout >> cell & 1 == 1;
            *slot = if is_mine { MINE as u8 } else { (layout & around).count_ones() as u8 };
            sizes[usize::from(*slot)] += 1;
            shared |= seen & 1 << *slot;
            seen |= 1 << *slot;
        }
        shared &= !(1 << MINE);
        let start = self.stack.len();
        let layouts = set.len() - usize::from(sizes[MINE]);
        if shared != 0 {
            // The layouts that are not kept land past the others.
            let kept =
                start + bits(shared.into()).map(|number| usize::from(sizes[number])).sum::<usize>();
            let (mut next, mut end) = ([kept; MINE + 1], start);
            for number in bits(shared.into()) {
                next[number] = end;
                end += usize::from(sizes[number]);
            }
            self.stack.resize(start + set.len(), 0);
            for (from, &number) in set.zip(&self.numbers) {
                self.stack[next[usize::from(number)]] = self.stack[from];
                next[usize::from(number)] += 1;
            }
            self.stack.truncate(kept);
        }
        Ok(Parts { start, layouts, sizes, shared })
    }

    fn spend(&mut self, layouts: usize) -> Result<(), BudgetError> {
        self.budget.spend(STEPS_PER_PASS + layouts as u64 * STEPS_PER_LAYOUT)
    }
}

/// Whether the layouts differ in how many of these cells are mines.
#[inline]
fn varies<'a>(layouts: impl Iterator<Item = &'a Cells>, cells: Cells) -> bool {
    let mut mines = layouts.map(|layout| (layout & cells).count_ones());
    let first = mines.next();
    mines.any(|other| Some(other) != first)
}

/// In how many layouts each cell is a mine. These are binary counters for all the cells at once,
/// with a word for each digit, the lowest first.
struct MineCounts {
    digits: [Cells; u16::BITS as usize],
    used: usize,
}

impl MineCounts {
    /// Takes fewer than 65,536 layouts.
    #[inline]
    fn of(layouts: &[Cells]) -> Self {
        let mut counts = Self { digits: Default::default(), used: 0 };
        counts.used = (usize::BITS - layouts.len().leading_zeros()) as usize;
        for &layout in layouts {
            let mut carry = layout;
            for digit in &mut counts.digits[..counts.used] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        counts
    }

    /// The first of these cells that is a mine least often, and how often that is.
    #[inline]
    fn safest(&self, mut cells: Cells) -> Option<(usize, usize)> {
        let mut mines = 0;
        for digit in self.digits[..self.used].iter().rev() {
            let lower = cells & !digit;
            mines = 2 * mines + usize::from(lower == 0);
            cells = if lower == 0 { cells } else { lower };
        }
        (cells != 0).then(|| (cells.trailing_zeros() as usize, mines))
    }
}

/// The key under which a set of layouts is remembered, in whatever order they come. Its 64 bits are
/// well mixed, so they are their own hash.
#[derive(Default)]
struct Fingerprint(u64);

impl Fingerprint {
    fn of(layouts: &[Cells]) -> u64 {
        let fold = |word: u64, odd: u64| {
            let product = u128::from(word) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        let mix =
            |&layout: &Cells| fold(fold(!layout, 0x9E37_79B9_7F4A_7C15), 0xD6E8_FEB8_6659_FD93);
        layouts.iter().map(mix).fold(0, u64::wrapping_add)
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |word, &byte| word << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
