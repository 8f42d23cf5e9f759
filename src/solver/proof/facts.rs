//! The mines found so far, and how each was found.

use std::collections::BTreeSet;

use super::{Proof, Reason, Step};
use crate::board::{Cell, CellMap, Position, Tile};
use crate::solver::Analysis;

pub(super) struct Facts<'a> {
    pub position: &'a Position,
    /// The open cells that touch a covered one.
    pub numbers: Vec<Cell>,
    found: CellMap<Found>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    No,
    /// The player has flagged it and the solver agrees, so it needs no showing.
    Flagged,
    By(u32),
}

/// A number, less the mines found around it.
pub(super) struct Clue {
    pub cell: Cell,
    pub need: u8,
    pub unknown: Vec<Cell>,
}

impl<'a> Facts<'a> {
    /// With the mines that are rightly flagged, and those that one number shows.
    pub fn new(position: &'a Position, analysis: &Analysis) -> Self {
        let (grid, tiles) = (position.grid(), &position.tiles);
        let mut found = CellMap::filled(grid, Found::No);
        for &mine in analysis.mines().iter().filter(|&&mine| tiles[mine] == Tile::Flag) {
            found[mine] = Found::Flagged;
        }
        let touches_covered =
            |&cell: &Cell| grid.neighbours(cell).any(|near| !tiles[near].is_open());
        let numbers = tiles
            .iter()
            .filter(|(_, tile)| tile.is_open())
            .map(|(cell, _)| cell)
            .filter(touches_covered);
        let mut facts = Self { position, numbers: numbers.collect(), found, steps: Vec::new() };
        for number in facts.numbers.clone() {
            if let Some(step) = facts.filled(number) {
                facts.learn(step);
            }
        }
        facts
    }

    pub fn step_that_found(&self, mine: Cell) -> Option<Step> {
        let Found::By(index) = self.found[mine] else { return None };
        Some(self.steps[index as usize].clone())
    }

    pub fn is_found(&self, cell: Cell) -> bool {
        self.found[cell] != Found::No
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        !self.position.tiles[cell].is_open() && !self.is_found(cell)
    }

    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.position.grid().neighbours(cell)
    }

    /// The mines that the number still needs; `None` for a covered cell.
    pub fn need(&self, cell: Cell) -> Option<u8> {
        let Tile::Open(number) = self.position.tiles[cell] else { return None };
        number.checked_sub(self.around(cell).filter(|&near| self.is_found(near)).count() as u8)
    }

    /// `None` unless the cell is a number with an unknown neighbour.
    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        let need = self.need(cell)?;
        let unknown: Vec<Cell> = self.around(cell).filter(|&near| self.is_unknown(near)).collect();
        (!unknown.is_empty()).then_some(Clue { cell, need, unknown })
    }

    /// The neighbours of any of the numbers that are `wanted`, once each, in reading order.
    pub fn touching(&self, numbers: &[Cell], wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut cells: Vec<Cell> = numbers
            .iter()
            .flat_map(|&number| self.around(number))
            .filter(|&near| wanted(near))
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A step that relies on the found mines around its numbers.
    pub fn step(&self, reason: Reason, numbers: Vec<Cell>, finds: Vec<Cell>) -> Step {
        Step {
            reason,
            relies_on: self.touching(&numbers, |cell| self.is_found(cell)),
            numbers,
            finds,
        }
    }

    /// Takes the step's mines as found. False if none was new.
    pub fn learn(&mut self, step: Step) -> bool {
        let mut is_new = false;
        for &mine in &step.finds {
            if self.found[mine] == Found::No {
                self.found[mine] = Found::By(self.steps.len() as u32);
                is_new = true;
            }
        }
        if is_new {
            self.steps.push(step);
        }
        is_new
    }

    /// How many earlier steps this one needs shown, directly.
    pub fn unshown(&self, step: &Step) -> usize {
        step.relies_on.iter().filter(|&&mine| matches!(self.found[mine], Found::By(_))).count()
    }

    /// The step, after those that find the unflagged mines it relies on.
    pub fn conclude(&self, cell: Cell, last: Step) -> Proof {
        let (mut needed, mut unshown) = (BTreeSet::new(), BTreeSet::new());
        let mut open: Vec<Cell> = last.relies_on.clone();
        while let Some(mine) = open.pop() {
            let Found::By(index) = self.found[mine] else { continue };
            unshown.insert(mine);
            if needed.insert(index) {
                open.extend(&self.steps[index as usize].relies_on);
            }
        }
        // Filled numbers rely on nothing and need no order, so they are shown as one step.
        let mut filled = Step {
            reason: Reason::Filled,
            numbers: Vec::new(),
            relies_on: Vec::new(),
            finds: Vec::new(),
        };
        let mut groundwork = Vec::new();
        for step in needed.into_iter().rev().map(|index| &self.steps[index as usize]) {
            if step.reason != Reason::Filled {
                groundwork.push(step.clone());
            } else if step.finds.iter().filter(|mine| unshown.remove(mine)).count() > 0 {
                filled.numbers.extend(&step.numbers);
            }
        }
        filled.numbers.reverse();
        groundwork.reverse();
        if !filled.numbers.is_empty() {
            filled.finds =
                self.touching(&filled.numbers, |cell| !self.position.tiles[cell].is_open());
            groundwork.insert(0, filled);
        }
        Proof { cell, groundwork, last }
    }
}
