//! Groups the unknown cells that touch the same numbers, and finds the frontiers: the sets of
//! groups that numbers link together.

use std::ops::Deref;

use crate::solver::propagate::{Constraints, PaddedGrid, count};

/// A list of up to eight items, such as one for each neighbour of a cell, that needs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShortList<T> {
    len: u8,
    items: [T; 8],
}

impl<T> ShortList<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len) % 8] = item;
        self.len += 1;
    }
}

impl<T> Deref for ShortList<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

/// A number that needs some, but not all, of its unknown neighbours to be mines.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub place: u32,
    pub need: u8,
    pub cells: u8,
    pub groups: ShortList<u32>,
    /// Its cells that the sweep has yet to pass.
    pub left: u8,
    /// Where the sweep's state keeps what it needs.
    pub slot: u8,
    reached: bool,
}

/// An unknown cell beside a clue. The first of a group stands for the group.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variable {
    pub place: u32,
    pub clues: ShortList<u32>,
    /// The index of the first variable with the same clues.
    pub group: u32,
    /// The cells in the group, for its first variable.
    pub size: u8,
    pub ordered: bool,
}

/// Some clues and the cells that they touch, with one frontier at a time in hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frontiers {
    pub padded: PaddedGrid,
    pub clues: Vec<Clue>,
    pub variables: Vec<Variable>,
    /// The clues of the frontier in hand. The last is far from the first.
    pub members: Vec<u32>,
    /// Its groups, in the order to sweep them.
    pub order: Vec<u32>,
    /// For each place, 1 more than its variable's index, or 0.
    variable_at: Vec<u32>,
    next_clue: usize,
}

impl Frontiers {
    /// Takes these numbers, of which none settles anything alone.
    pub fn load(&mut self, constraints: &Constraints, numbers: &[u32]) {
        self.padded = constraints.padded;
        for variable in self.variables.drain(..) {
            self.variable_at[variable.place as usize] = 0;
        }
        if self.variable_at.len() < self.padded.len() {
            self.variable_at = vec![0; self.padded.len()];
        }
        self.clues.clear();
        self.next_clue = 0;
        for &place in numbers {
            self.add_clue(
                place,
                constraints.unknown[place as usize],
                constraints.need[place as usize],
            );
        }
        for variable in 0..self.variables.len() {
            self.join_group(variable);
        }
    }

    fn add_clue(&mut self, place: u32, unknown: u8, need: u8) {
        for near in self.padded.masked(place as usize, unknown) {
            if self.variable_at[near] == 0 {
                self.variables.push(Variable { place: near as u32, ..Variable::default() });
                self.variable_at[near] = self.variables.len() as u32;
            }
            self.variables[self.variable_at[near] as usize - 1].clues.push(self.clues.len() as u32);
        }
        let (cells, groups) = (count(unknown), ShortList::default());
        self.clues.push(Clue { place, need, cells, groups, left: cells, slot: 0, reached: false });
    }

    fn join_group(&mut self, variable: usize) {
        let clues = &self.variables[variable].clues;
        let mut rivals = self.clues[clues[0] as usize].groups.iter().map(|&group| group as usize);
        let group = rivals.find(|&group| self.variables[group].clues == *clues).unwrap_or(variable);
        if group == variable {
            for &clue in clues.iter() {
                self.clues[clue as usize].groups.push(variable as u32);
            }
        }
        self.variables[variable].group = group as u32;
        self.variables[group].size += 1;
    }

    /// The places of a group's cells.
    pub fn cells_of(&self, group: u32, constraints: &Constraints) -> impl Iterator<Item = usize> {
        let clue = self.clues[self.variables[group as usize].clues[0] as usize].place as usize;
        let cells = self.padded.masked(clue, constraints.unknown[clue]);
        cells.filter(move |&place| {
            self.variables[self.variable_at[place] as usize - 1].group == group
        })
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
                let variable = &mut self.variables[group as usize];
                if std::mem::replace(&mut variable.ordered, true) {
                    continue;
                }
                self.order.push(group);
                for &clue in variable.clues.iter() {
                    if !std::mem::replace(&mut self.clues[clue as usize].reached, true) {
                        self.members.push(clue);
                    }
                }
            }
        }
        true
    }
}
