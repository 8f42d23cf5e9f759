//! Positions, real or supposed, with their odds and the number of their layouts.

use crate::board::Position;
use crate::solver::Analysis;
use crate::solver::budget::{Budget, TooHard};
use crate::solver::exact::Exact;
use crate::solver::graph::Stop;
use crate::solver::sheet::{Mark, Sheet};
use crate::solver::tally::Tally;
use crate::solver::totals::Stock;
use crate::solver::weight::{Weight, Wide};

/// Copying a sheet and listing what is on it, for each of its places.
const STEPS_PER_PLACE: u64 = 2;
/// Grouping a number's cells before the sweep, and judging them after it.
const STEPS_PER_CLUE: u64 = 200;

/// A sheet on which every certain cell is settled. The rest is valid once it has been counted.
#[derive(Clone, Debug, Default)]
pub(super) struct Scene {
    pub sheet: Sheet,
    /// The mines on the whole board.
    total: u32,
    pub layouts: Wide,
    /// The unknown cells that touch a number.
    pub frontier: Vec<usize>,
    /// The chance of a mine at the places in `frontier`.
    risks: Vec<f64>,
    /// How many unknown cells touch no number.
    pub interior: usize,
    pub interior_risk: f64,
}

impl Scene {
    /// Copies what a player sees and what the solver proved.
    pub fn load(&mut self, position: &Position, analysis: &Analysis) {
        self.sheet.load(position);
        self.total = position.mines;
        for (cells, mine) in [(analysis.mines(), true), (analysis.safe(), false)] {
            for &cell in cells {
                self.settle_if_unknown(self.sheet.frame.place(cell), mine);
            }
        }
    }

    /// Starts a supposition about another scene.
    pub fn copy_from(&mut self, other: &Self, budget: &mut Budget) -> Result<(), TooHard> {
        budget.spend(other.sheet.frame.len() as u64 * STEPS_PER_PLACE)?;
        self.sheet.copy_from(&other.sheet);
        self.total = other.total;
        Ok(())
    }

    fn settle_if_unknown(&mut self, place: usize, mine: bool) {
        if self.is_unknown(place) {
            self.sheet.settle(place, mine);
        }
    }

    #[inline]
    pub fn is_unknown(&self, place: usize) -> bool {
        self.sheet.mark(place) == Mark::Unknown
    }

    /// The unknown cells that touch a place.
    #[inline]
    pub fn unknown_around(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        self.sheet.frame.masked(place, self.sheet.unknown_around(place))
    }

    /// The numbers that touch a place.
    pub fn numbers_around(&self, place: usize) -> impl Iterator<Item = usize> {
        let around = self.sheet.frame.around(place).into_iter();
        around.filter(|&near| self.sheet.mark(near) == Mark::Number)
    }

    pub fn mines_left(&self) -> usize {
        (self.total as usize).saturating_sub(self.sheet.mines_found())
    }

    /// The chance of a mine.
    #[inline]
    pub fn risk(&self, place: usize) -> f64 {
        match self.sheet.mark(place) {
            Mark::Unknown if self.sheet.is_interior(place) => self.interior_risk,
            Mark::Unknown => self.risks[place],
            Mark::Mine => 1.0,
            Mark::Blank | Mark::Number | Mark::Safe => 0.0,
        }
    }

    /// The frontier's cells with their risks.
    #[inline]
    pub fn frontier_risks(&self) -> impl Iterator<Item = (usize, f64)> {
        self.frontier.iter().map(|&place| (place, self.risks[place]))
    }
}

/// Counts scenes with the solver's sweep, in plain floats only.
#[derive(Clone, Debug, Default)]
pub(super) struct Counter {
    exact: Exact,
    tally: Tally<f64>,
    group_risks: Vec<f64>,
    factorials: Vec<Wide>,
}

impl Counter {
    /// Counts a supposition about `real`, and returns the chance that it holds.
    pub fn chance_of(
        &mut self,
        supposed: &mut Scene,
        real: &Scene,
        budget: &mut Budget,
    ) -> Result<f64, TooHard> {
        let fits = self.count(supposed, budget)?;
        Ok(if fits { f64::ratio(supposed.layouts, real.layouts) } else { 0.0 })
    }

    /// Works out a scene's odds and settles its certain cells. False if no layout fits.
    pub fn count(&mut self, scene: &mut Scene, budget: &mut Budget) -> Result<bool, TooHard> {
        if scene.sheet.apply_singles().is_err() {
            return Ok(false);
        }
        scene.sheet.list_clues(&mut self.exact.clues);
        budget.spend(self.exact.clues.len() as u64 * STEPS_PER_CLUE)?;
        let stock = match self.exact.sweep(&scene.sheet, scene.total, budget) {
            Ok(stock) if !stock.is_out_of_range() => stock,
            Ok(_) | Err(Stop::Clash(_)) => return Ok(false),
            Err(Stop::TooHard) => return Err(TooHard),
        };
        let Some(interior) = self.tally.run(&self.exact.graph, stock, budget)? else {
            return Ok(false);
        };
        scene.layouts = self.layouts(stock)?;
        (scene.interior, scene.interior_risk) = (stock.interior as usize, interior.chance());
        if scene.interior > 0 && (interior.mine == 0.0 || interior.safe == 0.0) {
            for place in scene.sheet.frame.body() {
                if scene.sheet.is_interior(place) {
                    scene.sheet.settle(place, interior.safe == 0.0);
                }
            }
            scene.interior = 0;
        }
        self.record_frontier(scene);
        Ok(scene.sheet.apply_singles().is_ok())
    }

    fn record_frontier(&mut self, scene: &mut Scene) {
        let spots = &self.exact.frontiers.spots;
        self.group_risks.resize(spots.len(), 0.0);
        for (layer, split) in self.exact.graph.layers.iter().zip(&self.tally.splits) {
            if !layer.is_first() {
                self.group_risks[layer.group as usize] = split.chance();
            }
        }
        scene.frontier.clear();
        scene.risks.resize(scene.sheet.frame.len(), 0.0);
        for spot in spots {
            let (place, risk) = (spot.place as usize, self.group_risks[spot.group as usize]);
            if risk == 0.0 || risk == 1.0 {
                scene.sheet.settle(place, risk == 1.0);
            } else {
                scene.frontier.push(place);
                scene.risks[place] = risk;
            }
        }
    }

    /// The tally weighs each sum of the frontiers against the one that leaves the interior the most
    /// ways. Those ways turn its result into a count.
    fn layouts(&mut self, stock: Stock) -> Result<Wide, TooHard> {
        let (mut weighted, mut heaviest, mut most) = (0.0, 0, 0.0);
        for (sum, (count, weight)) in self.tally.totals.sums().enumerate() {
            weighted += count * weight;
            if weight > most {
                (heaviest, most) = (sum, weight);
            }
        }
        let frontiers = weighted * self.tally.independent;
        if !frontiers.is_finite() {
            return Err(TooHard);
        }
        let inside = (stock.mines - stock.fewest) as usize - heaviest;
        Ok(Wide::from_count(frontiers).times(self.ways(stock.interior as usize, inside)))
    }

    fn ways(&mut self, cells: usize, mines: usize) -> Wide {
        for factor in self.factorials.len()..=cells {
            let before = self.factorials.last();
            self.factorials.push(before.map_or(Wide::of(1), |last| last.scaled(factor as f64)));
        }
        let orders = self.factorials[mines].times(self.factorials[cells - mines]);
        Wide::ratio(self.factorials[cells], orders)
    }
}
