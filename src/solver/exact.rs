//! The exact answer for a sheet: first what is possible, then how likely.

use super::analysis::{Odds, uncertain};
use super::budget::{Budget, TooHard};
use super::frontier::Frontiers;
use super::graph::{Graph, Stop};
use super::sheet::{Clash, Mark, Sheet};
use super::split::Split;
use super::tally::Tally;
use super::totals::Stock;
use super::weight::Wide;

/// Why no layout fits.
#[derive(Clone, Copy, Debug)]
pub(super) enum Misfit {
    Clash(Clash),
    /// The numbers fit each other, but not the mine total.
    Total(Stock),
}

impl From<Clash> for Misfit {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}

/// Why there is no exact answer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    Misfit(Misfit),
    TooHard,
}

impl<T: Into<Stop>> From<T> for Failure {
    fn from(stop: T) -> Self {
        match stop.into() {
            Stop::Clash(clash) => Self::Misfit(clash.into()),
            Stop::TooHard => Self::TooHard,
        }
    }
}

/// The stages of an exact answer, with their buffers.
#[derive(Clone, Debug, Default)]
pub(super) struct Exact {
    /// The places of the numbers to take into account.
    pub clues: Vec<u32>,
    pub frontiers: Frontiers,
    pub graph: Graph,
    existence: Tally<bool>,
    counts: Tally<f64>,
    /// The odds of each group, at the index of its first spot.
    pub odds: Vec<Odds>,
}

impl Exact {
    /// Sweeps the clues of a sheet on which single numbers settle nothing more.
    pub fn sweep(&mut self, sheet: &Sheet, total: u32, budget: &mut Budget) -> Result<Stock, Stop> {
        self.frontiers.load(sheet, &self.clues);
        self.graph.build(&mut self.frontiers, budget)?;
        Ok(self.stock(sheet, total).with(&self.graph))
    }

    /// The stock before any frontier is counted in.
    pub fn stock(&self, sheet: &Sheet, total: u32) -> Stock {
        let interior = sheet.unknown_cells() - self.frontiers.spots.len();
        Stock::new(i64::from(total) - sheet.mines_found() as i64, interior)
    }

    /// Narrows what is possible in each layer to what the mine total allows, and returns what is
    /// possible in the interior.
    pub fn apply_total(
        &mut self,
        stock: Stock,
        budget: &mut Budget,
    ) -> Result<Split<bool>, Failure> {
        if stock.is_out_of_range() {
            return Err(Failure::Misfit(Misfit::Total(stock)));
        }
        if stock.is_slack() {
            return Ok(Split { mine: true, safe: true });
        }
        let interior = self
            .existence
            .run(&self.graph, stock, budget)?
            .ok_or(Failure::Misfit(Misfit::Total(stock)))?;
        for (layer, &possible) in self.graph.layers.iter_mut().zip(&self.existence.splits) {
            layer.possible = possible;
        }
        Ok(interior)
    }

    /// Marks every certain cell on the sheet, and returns a chance for each place.
    pub fn solve(
        &mut self,
        sheet: &mut Sheet,
        total: u32,
        budget: &mut Budget,
    ) -> Result<Vec<f64>, Failure> {
        let stock = self.sweep(sheet, total, budget)?;
        let possible = self.apply_total(stock, budget)?;
        let interior = self.weigh(stock, budget)?.ok_or(Failure::Misfit(Misfit::Total(stock)))?;
        // An empty interior has no chance, and no cell to read one from.
        let interior = if stock.interior == 0 { 0.5 } else { interior };
        let mut chances = vec![uncertain(interior); sheet.frame.len()];
        if stock.interior > 0 && possible.mine != possible.safe {
            sheet.mark_interior(possible.mine);
        }
        for spot in &self.frontiers.spots {
            let place = spot.place as usize;
            match self.odds[spot.group as usize] {
                Odds::Safe => sheet.marks[place] = Mark::Safe,
                Odds::Mine => sheet.marks[place] = Mark::Mine,
                Odds::Chance(chance) => chances[place] = chance,
            }
        }
        Ok(chances)
    }

    /// Fills in `odds`, and returns the chance of an interior cell.
    fn weigh(&mut self, stock: Stock, budget: &mut Budget) -> Result<Option<f64>, TooHard> {
        let Self { graph, odds, counts, frontiers, .. } = self;
        odds.resize(frontiers.spots.len(), Odds::Safe);
        let mut record = |chance: &dyn Fn(usize) -> f64| {
            for (index, layer) in
                graph.layers.iter().enumerate().filter(|(_, layer)| !layer.is_first())
            {
                odds[layer.group as usize] = Odds::of(layer.possible, chance(index));
            }
        };
        if let Ok(interior) = counts.run(graph, stock, budget) {
            return Ok(interior.map(|interior| {
                record(&|layer| counts.splits[layer].chance());
                interior.chance()
            }));
        }
        // Plain floats overflow on large boards.
        *counts = Tally::default();
        let mut wide = Tally::<Wide>::default();
        Ok(wide.run(graph, stock, budget)?.map(|interior| {
            record(&|layer| wide.splits[layer].chance());
            interior.chance()
        }))
    }

    /// Lists the frontier cells that the graph shows to be certain, each with whether it is a mine.
    pub fn list_certain(&mut self, certain: &mut Vec<(usize, bool)>) {
        self.odds.resize(self.frontiers.spots.len(), Odds::Safe);
        for layer in self.graph.layers.iter().filter(|layer| !layer.is_first()) {
            self.odds[layer.group as usize] = Odds::of(layer.possible, 0.5);
        }
        certain.extend(self.frontiers.spots.iter().filter_map(|spot| {
            let odds = self.odds[spot.group as usize];
            matches!(odds, Odds::Safe | Odds::Mine)
                .then_some((spot.place as usize, odds == Odds::Mine))
        }));
    }

    /// Gives back the memory that only exact counting needs.
    pub fn drop_counts(&mut self) {
        (self.existence, self.counts) = Default::default();
    }
}
