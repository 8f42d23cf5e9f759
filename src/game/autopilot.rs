//! Playing whatever single numbers settle. It reads the numbers alone, and trusts no flag.

use super::Layout;
use super::field::{Change, Field};
use crate::board::{Cell, CellMap, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Autopilot {
    /// How many of the open cells it has looked around, so that a run costs only what is new.
    seen: usize,
    /// From its first run on.
    notes: Option<CellMap<Note>>,
    /// Each cell that it found to be a mine or took a mark off, and what that showed before.
    marked: Vec<(Cell, Tile)>,
    runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Note {
    None,
    Mine,
    /// A number that is in the queue.
    Waiting,
}

/// How things stood before a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    steps: usize,
    seen: usize,
    opened: usize,
    marked: usize,
}

impl Autopilot {
    /// How many of the game's steps came before each run that stands.
    pub fn runs(&self) -> impl Iterator<Item = usize> {
        self.runs.iter().map(|run| run.steps)
    }

    pub fn has_run(&self) -> bool {
        self.notes.is_some()
    }

    pub fn seen(&self) -> usize {
        self.seen
    }

    /// Goes on until no single number settles anything more.
    pub fn run(&mut self, field: &mut Field, layout: &Layout, steps: usize) {
        let (grid, opened) = (layout.grid(), field.opened.len());
        self.runs.push(Run { steps, seen: self.seen, opened, marked: self.marked.len() });
        let notes = self.notes.get_or_insert_with(|| CellMap::filled(grid, Note::None));
        let mut pass = Pass { field, layout, notes, marked: &mut self.marked, waiting: Vec::new() };
        while self.seen < pass.field.opened.len() {
            for index in self.seen..pass.field.opened.len() {
                let cell = pass.field.opened[index];
                pass.queue(cell);
                grid.neighbours(cell).for_each(|near| pass.queue(near));
            }
            self.seen = pass.field.opened.len();
            while let Some(number) = pass.waiting.pop() {
                pass.settle(number);
            }
        }
    }

    /// Takes back the runs that came after so many steps.
    pub fn revert(&mut self, field: &mut Field, layout: Option<&Layout>, steps: usize) {
        let Some(notes) = &mut self.notes else { return };
        while let Some(run) = self.runs.pop_if(|run| run.steps >= steps) {
            field.revert(Change::Opened { open_before: run.opened }, layout);
            for (cell, before) in self.marked.drain(run.marked..).rev() {
                notes[cell] = Note::None;
                field.set_mark(cell, before, layout);
            }
            self.seen = run.seen;
        }
    }
}

/// A run while it is made.
struct Pass<'a> {
    field: &'a mut Field,
    layout: &'a Layout,
    notes: &'a mut CellMap<Note>,
    marked: &'a mut Vec<(Cell, Tile)>,
    waiting: Vec<Cell>,
}

impl Pass<'_> {
    #[inline]
    fn queue(&mut self, cell: Cell) {
        if self.notes[cell] == Note::None && self.field.position.tiles[cell].is_open() {
            self.notes[cell] = Note::Waiting;
            self.waiting.push(cell);
        }
    }

    fn settle(&mut self, cell: Cell) {
        self.notes[cell] = Note::None;
        let (grid, tiles) = (self.layout.grid(), &self.field.position.tiles);
        let Tile::Open(number) = tiles[cell] else { return };
        let (mut left, mut unknown, mut count) = (usize::from(number), [cell; 8], 0);
        for near in grid.neighbours(cell).filter(|&near| !tiles[near].is_open()) {
            if self.notes[near] == Note::Mine {
                left -= 1;
            } else {
                (unknown[count], count) = (near, count + 1);
            }
        }
        let unknown = &unknown[..count];
        if left == count {
            for &mine in unknown {
                self.mark(mine, Tile::Flag);
                self.notes[mine] = Note::Mine;
                grid.neighbours(mine).for_each(|near| self.queue(near));
            }
        } else if left == 0 {
            for &safe in unknown {
                if self.field.position.tiles[safe] != Tile::Covered {
                    self.mark(safe, Tile::Covered);
                }
            }
            self.field.open(unknown, self.layout);
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        self.marked.push((cell, self.field.position.tiles[cell]));
        self.field.set_mark(cell, mark, Some(self.layout));
    }
}
