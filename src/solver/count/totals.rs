//! Ties the frontiers together through the mine total.
//!
//! Each frontier has a count of layouts for each number of mines. Multiplying those as polynomials,
//! pair by pair up a tree, counts the layouts of all. Going down again gives each frontier what one
//! of its layouts weighs: the ways in which the rest of the board can complete it.

use std::ops::Range;

use super::graph::Remaining;
use super::weight::{Random, Split, Weight, Wide, add_scaled, choose};
use crate::solver::budget::{Budget, BudgetError};

#[derive(Clone, Debug, Default)]
pub(crate) struct Totals<W> {
    /// Where each polynomial lies: first the frontiers', then the product of each two in turn.
    spans: Vec<Range<usize>>,
    counts: Vec<W>,
    weights: Vec<W>,
    interior_ways: Vec<Wide>,
}

impl<W: Weight> Totals<W> {
    pub fn clear(&mut self) {
        self.spans.clear();
        self.counts.clear();
        // With this neutral polynomial there is a root even when there is no frontier.
        self.push(&[W::of(1)]);
    }

    /// Adds a frontier's counts, from its fewest mines up.
    pub fn push(&mut self, counts: &[W]) {
        self.spans.push(self.counts.len()..self.counts.len() + counts.len());
        self.counts.extend_from_slice(counts);
    }

    /// How many frontiers were pushed.
    pub fn frontiers(&self) -> usize {
        self.spans.len() / 2
    }

    /// What a layout of a frontier weighs, for each number of mines.
    pub fn weights(&self, frontier: usize) -> &[W] {
        &self.weights[self.spans[frontier + 1].clone()]
    }

    /// For each sum of the frontiers from the fewest up: their layouts, and what one weighs.
    pub fn sums(&self) -> impl Iterator<Item = (W, W)> + Clone {
        let root = self.spans.last().cloned().unwrap_or_default();
        root.map(|index| (self.counts[index], self.weights[index]))
    }

    /// Weighs the frontiers, and returns the weight of all layouts by what an interior cell holds.
    /// `None` if no layout has the right total.
    pub fn combine(
        &mut self,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Option<Split<W>>, BudgetError> {
        let products = self.spans.len() - 1;
        let root = self.multiply(3, budget)?;
        let interior = self.weigh_root(root, remaining);
        for pair in (0..products).rev() {
            let [short, long, product] = self.family(pair, products);
            let (factors, product) = self.weights.split_at_mut(product.start);
            for (shift, index) in short.enumerate() {
                add_scaled(&mut factors[long.clone()], &product[shift..], self.counts[index]);
                let terms = self.counts[long.clone()].iter().zip(&product[shift..]);
                factors[index] = terms
                    .fold(W::default(), |sum, (&count, &weight)| sum.plus(count.times(weight)));
            }
        }
        Ok(interior)
    }

    /// Goes up the tree, pays for that many passes over it, and returns its root.
    fn multiply(&mut self, passes: u64, budget: &mut Budget) -> Result<Range<usize>, BudgetError> {
        let products = self.spans.len() - 1;
        let mut work = 0;
        for pair in 0..products {
            let (left, right) = (self.spans[2 * pair].len(), self.spans[2 * pair + 1].len());
            let start = self.spans[products + pair].end;
            self.spans.push(start..start + left + right - 1);
            work += left as u64 * right as u64;
        }
        budget.spend(passes * work * W::STEPS)?;
        let root = self.spans[2 * products].clone();
        self.counts.resize(root.end, W::default());
        for pair in 0..products {
            let [short, long, product] = self.family(pair, products);
            let (factors, product) = self.counts.split_at_mut(product.start);
            for (shift, &count) in factors[short].iter().enumerate() {
                add_scaled(&mut product[shift..], &factors[long.clone()], count);
            }
        }
        if !self.counts[root.clone()].iter().all(|count| count.is_in_range()) {
            return Err(BudgetError);
        }
        self.weights.clear();
        self.weights.resize(root.end, W::default());
        Ok(root)
    }

    /// The shorter and the longer factor of a product, and the product.
    fn family(&self, pair: usize, products: usize) -> [Range<usize>; 3] {
        let swap = usize::from(self.spans[2 * pair].len() > self.spans[2 * pair + 1].len());
        [2 * pair + swap, 2 * pair + 1 - swap, products + 1 + pair]
            .map(|span| self.spans[span].clone())
    }

    /// Weighs each sum of the frontiers by the ways to put the other mines in the interior.
    fn weigh_root(&mut self, root: Range<usize>, remaining: Remaining) -> Option<Split<W>> {
        let spare = remaining.mines - remaining.fewest;
        let sums = (spare - remaining.interior).max(0)..(spare + 1).min(root.len() as i64);
        let (mut ways, mut most) = (Wide::of(1), Wide::default());
        self.interior_ways.clear();
        for sum in sums.clone() {
            let occurs = self.counts[root.start + sum as usize] != W::default();
            self.interior_ways.push(if occurs { ways } else { Wide::default() });
            most = if occurs && ways > most { ways } else { most };
            let inside = spare - sum;
            ways = ways.scaled(inside as f64 / (remaining.interior - inside + 1) as f64);
        }
        let mut interior = None;
        for (sum, &ways) in
            sums.zip(&self.interior_ways).filter(|(_, ways)| **ways != Wide::default())
        {
            let (index, inside) = (root.start + sum as usize, spare - sum);
            self.weights[index] = W::ratio(ways, most);
            let layouts = self.counts[index].times(self.weights[index]);
            let split: &mut Split<W> = interior.get_or_insert_default();
            split.mine = split.mine.plus(layouts.times(W::of(inside as u32)));
            split.safe =
                split.safe.plus(layouts.times(W::of((remaining.interior - inside) as u32)));
        }
        interior
    }
}

impl Totals<Wide> {
    /// The layouts of the frontiers that were pushed and the interior, if any has the right total.
    pub fn count(
        &mut self,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Option<Wide>, BudgetError> {
        let root = self.multiply(1, budget)?;
        self.weigh_root(root, remaining);
        // The weights are right among themselves, so the true value of one scales them all.
        let known = self.sums().enumerate().find(|(_, (_, weight))| *weight != Wide::default());
        Ok(known.map(|(sum, (_, weight))| {
            let inside = remaining.mines - remaining.fewest - sum as i64;
            let ways = (0..inside).fold(Wide::of(1), |ways, placed| {
                ways.scaled((remaining.interior - placed) as f64 / (placed + 1) as f64)
            });
            let weighted = self.sums().map(|(count, weight)| count.times(weight));
            weighted.fold(Wide::default(), Wide::plus).times(Wide::ratio(ways, weight))
        }))
    }

    /// After a count, draws how many mines each frontier has beyond its fewest.
    pub fn draw(&self, random: Random) -> Vec<usize> {
        let products = self.frontiers();
        let mut sums = vec![0; self.spans.len()];
        let whole = self.sums().map(|(count, weight)| count.times(weight)).enumerate();
        sums[2 * products] = choose(whole, random).expect("a layout was counted");
        for pair in (0..products).rev() {
            let sum = sums[products + 1 + pair];
            let [left, right] =
                [0, 1].map(|side| &self.counts[self.spans[2 * pair + side].clone()]);
            let shares = (sum.saturating_sub(right.len() - 1)..left.len().min(sum + 1))
                .map(|share| (share, left[share].times(right[sum - share])));
            let share = choose(shares, random).expect("the sum was counted from its shares");
            (sums[2 * pair], sums[2 * pair + 1]) = (share, sum - share);
        }
        sums[1..=products].to_vec()
    }
}
