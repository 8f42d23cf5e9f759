//! Perfect play over a list of layouts.
//!
//! Opening a cell loses the layouts with a mine there, and parts the rest by the number shown. So
//! the layouts that can be won are the most, over the cells, that can be won of those parts.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::region::{Cells, MOST_CELLS, Region};
use crate::solver::budget::{Budget, TooHard};
use crate::solver::frame::bits;

const STEPS_PER_LAYOUT: u64 = 4;
const STEPS_PER_PASS: u64 = 40;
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
    sizes: [usize; MINE],
    /// The cells that are mines in any of them.
    mined: Cells,
}

pub(super) struct Endgame<'a> {
    region: &'a Region,
    stack: Vec<Cells>,
    numbers: Vec<u8>,
    known: HashMap<u64, Wins, BuildHasherDefault<Fingerprint>>,
    budget: &'a mut Budget,
}

impl<'a> Endgame<'a> {
    pub fn new(region: &'a Region, budget: &'a mut Budget) -> Self {
        let stack = region.layouts.clone();
        Self { region, stack, numbers: Vec::new(), known: HashMap::default(), budget }
    }

    /// The best place to open and its chance of winning, where no cell is safe.
    pub fn best(mut self) -> Result<(usize, f64), TooHard> {
        let (cell, wins) = self.choose(0..self.stack.len(), Cells::MAX, 0)?;
        Ok((self.region.places[cell], self.share(wins)))
    }

    /// The chance of winning by opening the cell with this bit, and playing perfectly after it.
    pub fn chance_after(mut self, cell: usize) -> Result<f64, TooHard> {
        let wins = match self.part(0..self.stack.len(), cell)? {
            Some(parts) => self.sum(&parts, Cells::MAX, 0)?,
            None => {
                self.stack.retain(|layout| layout >> cell & 1 == 0);
                self.wins(0..self.stack.len(), Cells::MAX, 0)?
            }
        };
        Ok(self.share(wins))
    }

    fn share(&self, wins: usize) -> f64 {
        wins as f64 / self.region.layouts.len() as f64
    }

    /// How many of the layouts can be won. A result of `to_beat` or less is only an upper bound.
    /// Cells outside `live` are known to show one number throughout.
    fn wins(&mut self, set: Set, mut live: Cells, to_beat: usize) -> Result<usize, TooHard> {
        if set.len() <= to_beat.max(1) {
            return Ok(set.len());
        }
        let (mined, unsettled) = self.survey(set.clone());
        let all_cells = Cells::MAX >> (MOST_CELLS - self.region.places.len());
        for safe in bits(live & all_cells & !mined) {
            live &= !(1 << safe);
            let watched = self.region.around[safe] & unsettled;
            if watched != 0 && self.varies(set.clone(), watched) {
                if set.len() == 2 {
                    return Ok(2);
                }
                if let Some(parts) = self.part(set.clone(), safe)? {
                    return self.sum(&parts, live, to_beat);
                }
            }
        }
        if set.len() == 2 {
            return Ok(1);
        }
        let key = Fingerprint::of(&self.stack[set.clone()]);
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let (_, wins) = self.choose(set, live, to_beat)?;
        self.known
            .insert(key, if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Ok(wins)
    }

    /// Whether the layouts differ in how many of these cells are mines.
    fn varies(&self, set: Set, cells: Cells) -> bool {
        let mut mines = self.stack[set].iter().map(|layout| (layout & cells).count_ones());
        let first = mines.next();
        mines.any(|other| Some(other) != first)
    }

    /// The cells that are mines in some of the layouts, and those of them that are not in all.
    fn survey(&self, set: Set) -> (Cells, Cells) {
        let fold = |(any, all), layout| (any | layout, all & layout);
        let (any, all): (Cells, Cells) = self.stack[set].iter().fold((0, Cells::MAX), fold);
        (any, any & !all)
    }

    /// The best cell to guess, and its wins as [`Self::wins`] gives them.
    fn choose(
        &mut self,
        set: Set,
        mut live: Cells,
        to_beat: usize,
    ) -> Result<(usize, usize), TooHard> {
        self.spend(2 * set.len())?;
        let (_, unsettled) = self.survey(set.clone());
        let mut mines = [0_u32; MOST_CELLS];
        for layout in &self.stack[set.clone()] {
            bits(layout & unsettled).for_each(|cell| mines[cell] += 1);
        }
        let safest = |cells| bits(cells).min_by_key(|&cell| mines[cell]);
        // If every cell is dead, nothing is ever learnt, and any play wins just one layout.
        let mut best = (safest(unsettled).unwrap_or(0), 1);
        let mut tried = 0;
        while let Some(cell) = safest(unsettled & live & !tried) {
            let safe = set.len() - mines[cell] as usize;
            if safe <= best.1.max(to_beat) {
                best.1 = best.1.max(safe);
                break;
            }
            let Some(parts) = self.part(set.clone(), cell)? else {
                live &= !(1 << cell);
                continue;
            };
            // A cell that is safe whenever this one is can be opened first for nothing.
            if tried & !parts.mined == 0 {
                let wins = self.sum(&parts, live & !(1 << cell), best.1.max(to_beat))?;
                best = if wins > best.1 { (cell, wins) } else { best };
            }
            self.stack.truncate(parts.start);
            tried |= 1 << cell;
        }
        Ok(best)
    }

    /// Puts a cell's parts on the stack. `None` if it shows only one number.
    fn part(&mut self, set: Set, cell: usize) -> Result<Option<Parts>, TooHard> {
        self.spend(set.len())?;
        let around = self.region.around[cell];
        let number = |layout: &Cells| {
            if layout >> cell & 1 == 1 { MINE as u8 } else { (layout & around).count_ones() as u8 }
        };
        self.numbers.clear();
        self.numbers.extend(self.stack[set.clone()].iter().map(number));
        let mut sizes = [0; MINE + 1];
        self.numbers.iter().for_each(|&number| sizes[usize::from(number)] += 1);
        let safe = set.len() - sizes[MINE];
        if sizes[..MINE].contains(&safe) {
            return Ok(None);
        }
        let start = self.stack.len();
        let mut next = [start; MINE + 1];
        for number in 0..MINE {
            next[number + 1] = next[number] + sizes[number];
        }
        self.stack.resize(start + set.len(), 0);
        for (from, &number) in set.zip(&self.numbers) {
            self.stack[next[usize::from(number)]] = self.stack[from];
            next[usize::from(number)] += 1;
        }
        self.stack.truncate(start + safe);
        let mined = self.stack[start..].iter().fold(0, |any, layout| any | layout);
        Ok(Some(Parts { start, sizes: std::array::from_fn(|number| sizes[number]), mined }))
    }

    /// The wins of all the parts, as [`Self::wins`] gives them. Takes the parts off the stack.
    fn sum(&mut self, parts: &Parts, live: Cells, to_beat: usize) -> Result<usize, TooHard> {
        let (mut at_most, mut start) = (parts.sizes.iter().sum::<usize>(), parts.start);
        for size in parts.sizes {
            if size > 1 && at_most > to_beat {
                let others = at_most - size;
                at_most = others
                    + self.wins(start..start + size, live, to_beat.saturating_sub(others))?;
            }
            start += size;
        }
        self.stack.truncate(parts.start);
        Ok(at_most)
    }

    fn spend(&mut self, layouts: usize) -> Result<(), TooHard> {
        self.budget.spend(STEPS_PER_PASS + layouts as u64 * STEPS_PER_LAYOUT)
    }
}

/// 64 bits that stand for a set of layouts in any order. They are well mixed, so they are their own hash.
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
