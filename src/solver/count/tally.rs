//! Counts the layouts with the right mine total, for each group by what one of its cells holds.
//!
//! A pass forward counts the paths to each node by their mines. A pass back weighs what can follow
//! them. The two meet at every edge. To draw one layout, the pass back follows a single path.

use std::ops::Range;

use super::graph::{Graph, Layer, Remaining};
use super::totals::Totals;
use super::weight::{Random, Split, WAYS, Weight, Wide, add_scaled, choose};
use crate::solver::budget::{Budget, BudgetError};

/// Counts past this size are kept a stretch of layers at a time, and worked out again on the way back.
const STRETCH_BYTES: usize = 24 << 20;
/// The most room for the layers from which that work starts again.
const CHECKPOINT_BYTES: usize = 48 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally<W> {
    /// The result for each layer's group. Only the ratio within one means anything.
    pub splits: Vec<Split<W>>,
    /// The product of the counts of the frontiers that have only one total.
    pub independent: W,
    stretches: Vec<Range<usize>>,
    /// The counts of one stretch, after those of the layer before it.
    counts: Vec<W>,
    /// The counts of the layer before each stretch.
    checkpoints: Vec<W>,
    pub totals: Totals<W>,
    weights: Vec<W>,
    earlier_weights: Vec<W>,
}

impl<W: Weight> Tally<W> {
    /// Fills in `splits` and returns that of an interior cell, or `None` if no layout has the total.
    pub fn run(
        &mut self,
        graph: &Graph,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Option<Split<W>>, BudgetError> {
        self.plan_stretches(graph)?;
        let passes = if self.stretches.len() > 1 { 3 } else { 2 };
        budget.spend(passes * graph.work * W::STEPS)?;
        self.count_all(graph)?;
        let Some(interior) = self.totals.combine(remaining, budget)? else {
            return Ok(None);
        };
        self.splits.clear();
        self.splits.resize(graph.layers.len(), Split::default());
        let mut frontiers = self.totals.frontiers();
        self.go_back(graph, |tally, stretch| tally.weigh_stretch(graph, stretch, &mut frontiers));
        Ok(Some(interior))
    }

    /// Visits the stretches from the last to the first, each with its counts in place.
    fn go_back(&mut self, graph: &Graph, mut visit: impl FnMut(&mut Self, Range<usize>)) {
        for (age, index) in (0..self.stretches.len()).rev().enumerate() {
            let stretch = self.stretches[index].clone();
            let checkpoint = self.checkpoints.len() - counts_before(graph, stretch.start);
            if age > 0 {
                self.count_stretch(graph, stretch.clone(), checkpoint);
            }
            self.checkpoints.truncate(checkpoint);
            visit(self, stretch);
        }
    }

    fn plan_stretches(&mut self, graph: &Graph) -> Result<(), BudgetError> {
        self.stretches.clear();
        let (mut start, mut counts, mut saved) = (0, 0, 0);
        for (index, layer) in graph.layers.iter().enumerate() {
            if counts + layer.counts > STRETCH_BYTES / size_of::<W>() {
                self.stretches.push(start..index);
                (start, counts) = (index, counts_before(graph, index));
                saved += counts;
                if saved > CHECKPOINT_BYTES / size_of::<W>()
                    || counts + layer.counts > STRETCH_BYTES / size_of::<W>()
                {
                    return Err(BudgetError);
                }
            }
            counts += layer.counts;
        }
        self.stretches.push(start..graph.layers.len());
        Ok(())
    }

    fn count_all(&mut self, graph: &Graph) -> Result<(), BudgetError> {
        self.totals.clear();
        self.checkpoints.clear();
        self.independent = W::of(1);
        for index in 0..self.stretches.len() {
            let stretch = self.stretches[index].clone();
            let (checkpoint, mut end) =
                (self.checkpoints.len(), counts_before(graph, stretch.start));
            self.checkpoints.extend_from_slice(&self.counts[self.counts.len() - end..]);
            self.count_stretch(graph, stretch.clone(), checkpoint);
            for layer in &graph.layers[stretch] {
                end += layer.counts;
                if layer.last {
                    let counts = &self.counts[end - layer.counts..end];
                    if !counts.iter().all(|count| count.is_in_range()) {
                        return Err(BudgetError);
                    }
                    // A frontier with only one total is independent of the others.
                    if counts.len() > 1 {
                        self.totals.push(counts);
                    } else {
                        self.independent = self.independent.times(counts[0]);
                    }
                }
            }
        }
        Ok(())
    }

    fn count_stretch(&mut self, graph: &Graph, stretch: Range<usize>, checkpoint: usize) {
        let layers = &graph.layers[stretch];
        self.counts.clear();
        self.counts.extend_from_slice(&self.checkpoints[checkpoint..]);
        let (mut before, mut start) = (0, self.counts.len());
        self.counts
            .resize(start + layers.iter().map(|layer| layer.counts).sum::<usize>(), W::default());
        for layer in layers {
            let (sources, targets) = self.counts[before..].split_at_mut(start - before);
            if layer.is_first() {
                targets[0] = W::of(1);
            }
            for edge in graph.edges(layer) {
                let (from, to) = (graph.nodes[edge.from as usize], graph.nodes[edge.to as usize]);
                let shifted = to.offset + from.fewest + u32::from(edge.mines) - to.fewest;
                let ways = W::of(WAYS[usize::from(layer.size)][usize::from(edge.mines)].into());
                let counts = &sources[from.offset as usize..][..from.len()];
                add_scaled(&mut targets[shifted as usize..], counts, ways);
            }
            (before, start) = (start, start + layer.counts);
        }
    }

    fn weigh_stretch(&mut self, graph: &Graph, stretch: Range<usize>, frontiers: &mut usize) {
        let mut start = self.counts.len();
        for index in stretch.rev() {
            let layer = &graph.layers[index];
            start -= layer.counts;
            if layer.is_first() {
                continue;
            }
            if layer.last {
                self.weights.clear();
                if layer.counts > 1 {
                    *frontiers -= 1;
                    self.weights.extend_from_slice(self.totals.weights(*frontiers));
                } else {
                    self.weights.push(W::of(1));
                }
            }
            self.splits[index] =
                self.weigh_layer(graph, layer, start - counts_before(graph, index)..start);
        }
    }

    #[inline]
    fn weigh_layer(&mut self, graph: &Graph, layer: &Layer, sources: Range<usize>) -> Split<W> {
        let sources = &self.counts[sources];
        self.earlier_weights.clear();
        self.earlier_weights.resize(sources.len(), W::default());
        let mut split = Split::<W>::default();
        for edge in graph.edges(layer) {
            let (from, to) = (graph.nodes[edge.from as usize], graph.nodes[edge.to as usize]);
            let shifted = to.offset + from.fewest + u32::from(edge.mines) - to.fewest;
            let ways = W::of(WAYS[usize::from(layer.size)][usize::from(edge.mines)].into());
            let own = from.offset as usize..from.offset as usize + from.len();
            let earlier = self.earlier_weights[own.clone()].iter_mut().zip(&sources[own]);
            let mut through = W::default();
            for ((earlier, &count), &later) in earlier.zip(&self.weights[shifted as usize..]) {
                let weight = later.times(ways);
                *earlier = earlier.plus(weight);
                through = through.plus(count.times(weight));
            }
            split.mine = split.mine.plus(through.times(W::of(edge.mines.into())));
            split.safe = split.safe.plus(through.times(W::of((layer.size - edge.mines).into())));
        }
        std::mem::swap(&mut self.weights, &mut self.earlier_weights);
        split
    }
}

impl Tally<Wide> {
    /// The number of layouts, by the pass forward alone. `None` if no layout has the total.
    pub fn count(
        &mut self,
        graph: &Graph,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Option<Wide>, BudgetError> {
        self.plan_stretches(graph)?;
        let passes = if self.stretches.len() > 1 { 2 } else { 1 };
        budget.spend(passes * graph.work * Wide::STEPS)?;
        self.count_all(graph)?;
        Ok(self.totals.count(remaining, budget)?.map(|layouts| layouts.times(self.independent)))
    }

    /// Once after a count, draws a layout: each group that has mines, and how many.
    pub fn draw(&mut self, graph: &Graph, random: Random) -> Vec<(u32, u8)> {
        let (mut extras, mut groups) = (self.totals.draw(random), Vec::new());
        // Where the path stands, and its mines from the start of the frontier to there.
        let (mut node, mut mines) = (0, 0);
        self.go_back(graph, |tally, stretch| {
            let mut start = tally.counts.len();
            for index in stretch.rev() {
                let layer = &graph.layers[index];
                start -= layer.counts;
                if layer.is_first() {
                    continue;
                }
                if layer.last {
                    let extra = extras.pop_if(|_| layer.counts > 1).unwrap_or(0);
                    node = layer.nodes.start;
                    mines = graph.nodes[node as usize].fewest + extra as u32;
                }
                let sources = &tally.counts[start - counts_before(graph, index)..start];
                let edges = graph.edges(layer).iter().filter(|edge| edge.to == node);
                let paths = edges.filter_map(|edge| {
                    let from = graph.nodes[edge.from as usize];
                    let extra = mines.checked_sub(from.fewest + u32::from(edge.mines))?;
                    let paths =
                        sources[from.offset as usize..][..from.len()].get(extra as usize)?;
                    let ways = WAYS[usize::from(layer.size)][usize::from(edge.mines)];
                    Some((edge, paths.scaled(ways.into())))
                });
                let edge = choose(paths, random).expect("the node was counted from its edges");
                (node, mines) = (edge.from, mines - u32::from(edge.mines));
                groups.extend((edge.mines > 0).then_some((layer.group, edge.mines)));
            }
        });
        groups
    }
}

#[inline]
fn counts_before(graph: &Graph, layer: usize) -> usize {
    layer.checked_sub(1).map_or(0, |before| graph.layers[before].counts)
}
