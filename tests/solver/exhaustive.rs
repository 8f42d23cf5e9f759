//! A reference for the adviser, which tries every way to play a small position without any pruning.

use std::collections::HashMap;

use minesweeper::board::{Cell, Position};

use crate::brute::{covered, layouts, numbers};

pub struct Exhaustive {
    covered: Vec<Cell>,
    /// A bitmask of each covered cell's neighbours.
    around: Vec<u32>,
    pub layouts: Vec<u32>,
    known: HashMap<Vec<u32>, usize>,
}

impl Exhaustive {
    pub fn of(position: &Position) -> Self {
        let covered = covered(position);
        let around = |&cell: &Cell| {
            let bits = position.grid().neighbours(cell).map(|near| covered.binary_search(&near));
            bits.flatten().map(|bit| 1 << bit).sum()
        };
        let around = covered.iter().map(around).collect();
        let mut layouts = layouts(position, &numbers(position));
        layouts.retain(|layout| layout.count_ones() == position.mines);
        Self { covered, around, layouts, known: HashMap::new() }
    }

    pub fn best_chance(&mut self) -> f64 {
        self.wins(&self.layouts.clone()) as f64 / self.layouts.len() as f64
    }

    pub fn chance_after(&mut self, cell: Cell) -> f64 {
        let parts = self.parts(&self.layouts, self.covered.binary_search(&cell).unwrap());
        parts.iter().map(|part| self.wins(part)).sum::<usize>() as f64 / self.layouts.len() as f64
    }

    /// Whether `cells` have exactly two arrangements, and no other cell's number can tell them
    /// apart.
    pub fn is_fifty_fifty(&self, cells: &[Cell]) -> bool {
        let swap = self.bits(cells);
        let one_way = self.layouts[0] & swap;
        self.layouts.iter().all(|&layout| {
            [one_way, one_way ^ swap].contains(&(layout & swap)) && self.has_twin(layout, cells)
        })
    }

    /// Whether the layout still fits when `cells` are inverted, without changing any other cell's
    /// number.
    pub fn has_twin(&self, layout: u32, cells: &[Cell]) -> bool {
        let swap = self.bits(cells);
        let mut safe = (0..self.covered.len()).filter(|bit| (layout | swap) >> bit & 1 == 0);
        self.layouts.contains(&(layout ^ swap))
            && safe.all(|bit| self.number(layout, bit) == self.number(layout ^ swap, bit))
    }

    pub fn bits(&self, cells: &[Cell]) -> u32 {
        cells.iter().map(|cell| 1 << self.covered.binary_search(cell).unwrap()).sum()
    }

    fn number(&self, layout: u32, bit: usize) -> usize {
        (layout & self.around[bit]).count_ones() as usize
    }

    fn parts(&self, layouts: &[u32], bit: usize) -> Vec<Vec<u32>> {
        let mut parts = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&layout| layout >> bit & 1 == 0) {
            parts[self.number(layout, bit)].push(layout);
        }
        parts
    }

    fn wins(&mut self, layouts: &[u32]) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        }
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let mut best = 0;
        for bit in 0..self.covered.len() {
            let parts = self.parts(layouts, bit);
            if parts.iter().all(|part| part.len() < layouts.len()) {
                best = best.max(parts.iter().map(|part| self.wins(part)).sum());
            }
        }
        self.known.insert(layouts.to_vec(), best);
        best
    }
}
