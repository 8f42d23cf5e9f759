//! Groups the unknown cells that touch the same numbers, and finds the frontiers: the sets of
//! groups that numbers link together.

use std::ops::Deref;

use super::frame::{Frame, count};
use super::sheet::Sheet;

/// Up to eight indices, without an allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Few {
    len: u8,
    items: [u32; 8],
}

impl Few {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len) % 8] = item as u32;
        self.len += 1;
    }
}

impl Deref for Few {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.items[..usize::from(self.len)]
    }
}

/// A number that needs some, but not all, of its unknown neighbours to be mines.
#[derive(Clone, Debug)]
pub(super) struct Clue {
    pub place: u32,
    pub need: u8,
    pub cells: u8,
    pub groups: Few,
    /// Its cells that the sweep has yet to pass.
    pub left: u8,
    /// Where the sweep's state keeps what it needs.
    pub slot: u8,
    reached: bool,
}

/// An unknown cell beside a clue. The first of a group stands for the group.
#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub place: u32,
    pub clues: Few,
    /// The index of the first spot with the same clues.
    pub group: u32,
    /// The cells in the group, for its first spot.
    pub size: u8,
    pub ordered: bool,
}

/// Some clues and the cells that they touch, with one frontier at a time in hand.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontiers {
    pub frame: Frame,
    pub clues: Vec<Clue>,
    pub spots: Vec<Spot>,
    /// The clues of the frontier in hand. The last is far from the first.
    pub members: Vec<u32>,
    /// Its groups, in the order to sweep them.
    pub order: Vec<u32>,
    /// For each place, 1 more than its spot's index, or 0.
    spot_at: Vec<u32>,
    next_clue: usize,
}

impl Frontiers {
    /// Takes these numbers, of which none settles anything alone.
    pub fn load(&mut self, sheet: &Sheet, numbers: &[u32]) {
        self.frame = sheet.frame;
        for spot in self.spots.drain(..) {
            self.spot_at[spot.place as usize] = 0;
        }
        if self.spot_at.len() < self.frame.len() {
            self.spot_at = vec![0; self.frame.len()];
        }
        self.clues.clear();
        self.next_clue = 0;
        for &place in numbers {
            self.add_clue(place, sheet.unknown[place as usize], sheet.need[place as usize]);
        }
        for spot in 0..self.spots.len() {
            self.join_group(spot);
        }
    }

    fn add_clue(&mut self, place: u32, unknown: u8, need: u8) {
        for near in self.frame.masked(place as usize, unknown) {
            if self.spot_at[near] == 0 {
                let clues = Few::default();
                self.spots.push(Spot {
                    place: near as u32,
                    clues,
                    group: 0,
                    size: 0,
                    ordered: false,
                });
                self.spot_at[near] = self.spots.len() as u32;
            }
            self.spots[self.spot_at[near] as usize - 1].clues.push(self.clues.len());
        }
        let (cells, groups) = (count(unknown), Few::default());
        self.clues.push(Clue { place, need, cells, groups, left: cells, slot: 0, reached: false });
    }

    fn join_group(&mut self, spot: usize) {
        let clues = &self.spots[spot].clues;
        let mut rivals = self.clues[clues[0] as usize].groups.iter().map(|&group| group as usize);
        let group = rivals.find(|&group| self.spots[group].clues == *clues).unwrap_or(spot);
        if group == spot {
            for &clue in clues.iter() {
                self.clues[clue as usize].groups.push(spot);
            }
        }
        self.spots[spot].group = group as u32;
        self.spots[group].size += 1;
    }

    /// The places of a group's cells.
    pub fn cells_of(&self, group: u32, sheet: &Sheet) -> impl Iterator<Item = usize> {
        let clue = self.clues[self.spots[group as usize].clues[0] as usize].place as usize;
        let cells = self.frame.masked(clue, sheet.unknown[clue]);
        cells.filter(move |&place| self.spots[self.spot_at[place] as usize - 1].group == group)
    }

    /// Takes the next frontier in hand. False if there is none.
    pub fn take_next(&mut self) -> bool {
        while self.clues.get(self.next_clue).is_some_and(|clue| clue.reached) {
            self.next_clue += 1;
        }
        let Some(first) = self.clues.get_mut(self.next_clue) else {
            return false;
        };
        first.reached = true;
        self.members.clear();
        self.members.push(self.next_clue as u32);
        self.order.clear();
        let mut visited = 0;
        while let Some(&member) = self.members.get(visited) {
            visited += 1;
            let groups = self.clues[member as usize].groups;
            for &group in groups.iter() {
                let spot = &mut self.spots[group as usize];
                if std::mem::replace(&mut spot.ordered, true) {
                    continue;
                }
                self.order.push(group);
                for &clue in spot.clues.iter() {
                    if !std::mem::replace(&mut self.clues[clue as usize].reached, true) {
                        self.members.push(clue);
                    }
                }
            }
        }
        true
    }
}
