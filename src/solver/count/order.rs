//! Chooses the order in which to sweep a frontier's groups.
//!
//! Each clue that has been started but not finished multiplies the number of states, so the order
//! determines the cost of the sweep. Three heuristics are compared: a greedy order, which suits
//! winding frontiers, and row and column order, which suit scattered numbers.

use super::frontier::Frontiers;
use super::graph::SLOTS;
use crate::solver::budget::BudgetError;

/// With this many groups or fewer, the order in which they were found is good enough.
const FEW_GROUPS: usize = 8;
/// If the greedy order never has more unfinished clues than this, it isn't worth looking for a
/// better one.
const NARROW: usize = 6;

impl Frontiers {
    /// Sets the sweep order of the current frontier. Fails if every order tried has more unfinished
    /// clues than a state can hold.
    pub fn choose_order(&mut self, spare: &mut Vec<u32>) -> Result<(), BudgetError> {
        if self.order.len() <= FEW_GROUPS && self.members.len() <= SLOTS {
            return Ok(());
        }
        let widest = self.order_greedily(spare);
        self.rewind();
        let mut least = f64::INFINITY;
        if let Some(widest) = widest {
            self.order.clone_from(spare);
            if widest <= NARROW {
                return Ok(());
            }
            least = self.states(spare);
        }
        spare.clone_from(&self.order);
        for by_columns in [false, true] {
            spare.sort_by_cached_key(|&group| {
                let cell = self.padded.cell(self.variables[group as usize].place as usize);
                if by_columns { (cell.col, cell.row) } else { (cell.row, cell.col) }
            });
            let states = self.states(spare);
            if states < least {
                least = states;
                self.order.clone_from(spare);
            }
        }
        if least.is_finite() { Ok(()) } else { Err(BudgetError) }
    }

    /// Builds an order that starts at one end of the frontier and always finishes the clue with the
    /// fewest cells left. Returns the peak number of unfinished clues, or `None` if there were too
    /// many.
    fn order_greedily(&mut self, order: &mut Vec<u32>) -> Option<usize> {
        order.clear();
        for &group in &self.order {
            self.variables[group as usize].ordered = false;
        }
        let mut unfinished = [0; SLOTS + 1];
        let (mut width, mut widest) = (0, 0);
        let mut next = *self.members.last()?;
        loop {
            let groups = self.clues[next as usize].groups;
            for &group in groups.iter() {
                let variable = &mut self.variables[group as usize];
                if std::mem::replace(&mut variable.ordered, true) {
                    continue;
                }
                order.push(group);
                for &index in variable.clues.iter() {
                    let clue = &mut self.clues[index as usize];
                    *unfinished.get_mut(width)? = index;
                    width += usize::from(clue.left == clue.cells);
                    clue.left -= variable.size;
                }
            }
            let (mut kept, mut fewest) = (0, u8::MAX);
            for seen in 0..width {
                let clue = unfinished[seen];
                let left = self.clues[clue as usize].left;
                unfinished[kept] = clue;
                kept += usize::from(left != 0);
                // A finished clue's 0 wraps round to 255, so it is never picked.
                if left.wrapping_sub(1) < fewest {
                    (fewest, next) = (left - 1, clue);
                }
            }
            (width, widest) = (kept, widest.max(kept));
            if width == 0 {
                return Some(widest);
            }
        }
    }

    /// Returns an upper bound on the number of states in a sweep with this order.
    fn states(&mut self, order: &[u32]) -> f64 {
        let (mut total, mut states, mut width) = (0.0, 1.0, 0);
        for &group in order {
            let variable = &self.variables[group as usize];
            let mut finished = 0;
            for &clue in variable.clues.iter() {
                let clue = &mut self.clues[clue as usize];
                let (need, cells) = (clue.need, clue.cells);
                let needs =
                    |left: u8| f64::from(need.min(left) + 1 - need.saturating_sub(cells - left));
                width += usize::from(clue.left == cells);
                states *= needs(clue.left - variable.size) / needs(clue.left);
                clue.left -= variable.size;
                finished += usize::from(clue.left == 0);
            }
            if width > SLOTS {
                total = f64::INFINITY;
                break;
            }
            width -= finished;
            total += states;
        }
        self.rewind();
        total
    }

    fn rewind(&mut self) {
        for &member in &self.members {
            let clue = &mut self.clues[member as usize];
            clue.left = clue.cells;
        }
    }
}
