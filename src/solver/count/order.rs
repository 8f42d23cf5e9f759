//! Chooses the order in which to sweep a frontier's groups.
//!
//! The sweep's states multiply with each clue that is begun and not finished, so the order decides
//! what it costs. A greedy order follows winding frontiers; rows or columns suit scattered numbers.

use super::frontier::Frontiers;
use super::graph::SLOTS;
use crate::solver::budget::BudgetError;

/// Up to this many groups, the order in which they were found is as good as any.
const FEW_GROUPS: usize = 8;
/// Up to this many unfinished clues, a better order would not repay the search for it.
const NARROW: usize = 6;

impl Frontiers {
    /// Orders the frontier in hand. Fails if every order is too wide for a state to hold.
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

    /// Starts at a far end and always finishes the clue with the fewest cells left. Returns the
    /// most clues that were unfinished at once, or `None` if those were too many.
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
                // Wrapping puts finished clues last.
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

    /// A bound on the states that a sweep in this order would meet.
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
