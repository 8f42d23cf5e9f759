//! The exact answer: first what is possible, then how likely.

use super::frontier::Frontiers;
use super::graph::{CountError, Graph, NoLayoutError, Remaining};
use super::tally::Tally;
use super::weight::{Split, Wide};
use crate::solver::analysis::{Odds, uncertain};
use crate::solver::budget::{Budget, BudgetError};
use crate::solver::propagate::{Constraints, Mark};

/// The stages of an exact answer, with their buffers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exact {
    /// The places of the numbers to take into account.
    pub clues: Vec<u32>,
    pub frontiers: Frontiers,
    pub graph: Graph,
    existence: Tally<bool>,
    counts: Tally<f64>,
    /// The odds of each group, at the index of its first variable.
    pub odds: Vec<Odds>,
}

impl Exact {
    /// Sweeps the clues, once single numbers settle nothing more.
    pub fn sweep(
        &mut self,
        constraints: &Constraints,
        total: u32,
        budget: &mut Budget,
    ) -> Result<Remaining, CountError> {
        self.frontiers.load(constraints, &self.clues);
        self.graph.clear();
        while self.frontiers.take_next() {
            self.graph.add(&mut self.frontiers, budget)?;
        }
        Ok(self.remaining(constraints, total).with(&self.graph))
    }

    /// What remains before any frontier is counted in.
    pub fn remaining(&self, constraints: &Constraints, total: u32) -> Remaining {
        let interior = constraints.unknown_cells() - self.frontiers.variables.len();
        Remaining::new(i64::from(total) - constraints.mines_found() as i64, interior)
    }

    /// Narrows what is possible in each layer to what the mine total allows, and returns what is
    /// possible in the interior.
    pub fn apply_total(
        &mut self,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Split<bool>, CountError> {
        if remaining.is_out_of_range() {
            return Err(CountError::NoLayout(NoLayoutError::Total(remaining)));
        }
        if remaining.is_slack() {
            return Ok(Split { mine: true, safe: true });
        }
        let interior = self
            .existence
            .run(&self.graph, remaining, budget)?
            .ok_or(CountError::NoLayout(NoLayoutError::Total(remaining)))?;
        for (layer, &possible) in self.graph.layers.iter_mut().zip(&self.existence.splits) {
            layer.possible = possible;
        }
        Ok(interior)
    }

    /// Marks every certain cell, and returns a chance for each place.
    pub fn solve(
        &mut self,
        constraints: &mut Constraints,
        total: u32,
        budget: &mut Budget,
    ) -> Result<Vec<f64>, CountError> {
        let remaining = self.sweep(constraints, total, budget)?;
        let possible = self.apply_total(remaining, budget)?;
        let interior = self
            .weigh(remaining, budget)?
            .ok_or(CountError::NoLayout(NoLayoutError::Total(remaining)))?;
        // An empty interior has no chance, and no cell to read one from.
        let interior = if remaining.interior == 0 { 0.5 } else { interior };
        let mut chances = vec![uncertain(interior); constraints.padded.len()];
        if remaining.interior > 0 && possible.mine != possible.safe {
            constraints.mark_interior(possible.mine);
        }
        for variable in &self.frontiers.variables {
            let place = variable.place as usize;
            match self.odds[variable.group as usize] {
                Odds::Safe => constraints.marks[place] = Mark::Safe,
                Odds::Mine => constraints.marks[place] = Mark::Mine,
                Odds::Chance(chance) => chances[place] = chance,
            }
        }
        Ok(chances)
    }

    /// Fills in `odds`, and returns the chance of an interior cell.
    fn weigh(
        &mut self,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Option<f64>, BudgetError> {
        let Self { graph, odds, counts, frontiers, .. } = self;
        odds.resize(frontiers.variables.len(), Odds::Safe);
        let mut record = |chance: &dyn Fn(usize) -> f64| {
            for (index, layer) in
                graph.layers.iter().enumerate().filter(|(_, layer)| !layer.is_first())
            {
                odds[layer.group as usize] = layer.possible.odds(chance(index));
            }
        };
        if let Ok(interior) = counts.run(graph, remaining, budget) {
            return Ok(interior.map(|interior| {
                record(&|layer| counts.splits[layer].chance());
                interior.chance()
            }));
        }
        // Plain floats overflow on large boards.
        *counts = Tally::default();
        let mut wide = Tally::<Wide>::default();
        Ok(wide.run(graph, remaining, budget)?.map(|interior| {
            record(&|layer| wide.splits[layer].chance());
            interior.chance()
        }))
    }

    /// Lists the frontier cells that the graph shows to be certain, each with whether it is a mine.
    pub fn list_certain(&mut self, certain: &mut Vec<(usize, bool)>) {
        self.odds.resize(self.frontiers.variables.len(), Odds::Safe);
        for layer in self.graph.layers.iter().filter(|layer| !layer.is_first()) {
            self.odds[layer.group as usize] = layer.possible.odds(0.5);
        }
        certain.extend(self.frontiers.variables.iter().filter_map(|variable| {
            let odds = self.odds[variable.group as usize];
            matches!(odds, Odds::Safe | Odds::Mine)
                .then_some((variable.place as usize, odds == Odds::Mine))
        }));
    }

    /// Gives back the memory that only exact counting needs.
    pub fn drop_counts(&mut self) {
        (self.existence, self.counts) = Default::default();
    }
}
