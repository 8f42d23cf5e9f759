//! Fits the network's weights to the recorded turns, using backpropagation and the Adam optimiser.

use std::array;

use minesweeper::solver::training::{
    Activations, CELL_FEATURES, CHANCE, CellFeatures, FIRST, Features, GUESS_FIRST, GUESS_SECOND,
    HALFWAY_SUM, Layer, Network, PROMISE, SAFE_CELL, SECOND, SUM_LIMIT, UNKNOWN_CELL, WEIGHTS,
    WIDTH,
};

use crate::self_play::Random;
use crate::turn::{Trial, Turn};

const LINE_WEIGHT: f64 = 0.5;
/// An error shared by all the candidates doesn't change which one is chosen, so errors in the
/// differences between them get a much higher weight.
const DIFFERENCE_WEIGHT: f64 = 12.0;
/// Errors in a candidate's predicted promise are clipped to this size.
const MAX_PROMISE_ERROR: f64 = 0.03;
const ANCHOR: f64 = 0.002;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;

pub struct Fit {
    pub network: Network,
    gradient: Vec<f32>,
    /// Adam's moving averages of each weight's gradient and squared gradient.
    moments: Vec<(f32, f32)>,
}

impl Fit {
    pub fn new(random: Random) -> Self {
        let mut weights: Vec<f32> =
            (0..WEIGHTS).map(|_| (random(2001) as f32 - 1000.0) / 5000.0).collect();
        weights[CHANCE.span()].fill(0.0);
        weights[PROMISE.span()].fill(0.0);
        Self {
            network: Network { weights },
            gradient: vec![0.0; WEIGHTS],
            moments: vec![(0.0, 0.001); WEIGHTS],
        }
    }

    /// Adds the gradient for one turn to the accumulated gradient.
    pub fn learn(&mut self, turn: &Turn) {
        for example in &turn.line {
            let run = self.network.run(&example.features);
            self.correct(&example.features, &run, LINE_WEIGHT * (run.chance - example.target));
        }
        self.learn_branches(&turn.trials);
        self.learn_promise(&turn.trials);
    }

    fn learn_branches(&mut self, trials: &[Trial]) {
        let run = |trial: &Trial| -> Vec<(Activations, f64)> {
            let runs = trial.branches.iter().map(|branch| {
                let run = self.network.run(&branch.features);
                let error = branch.followed * run.chance - branch.won;
                (run, error)
            });
            runs.collect()
        };
        let runs: Vec<_> = trials.iter().map(run).collect();
        let total = |runs: &Vec<(Activations, f64)>| runs.iter().map(|run| run.1).sum::<f64>();
        let shared = runs.iter().map(total).sum::<f64>() / trials.len() as f64;
        for (trial, runs) in trials.iter().zip(&runs) {
            let own = DIFFERENCE_WEIGHT * (total(runs) - shared);
            for (branch, (run, error)) in trial.branches.iter().zip(runs) {
                let share = branch.chance * run.chance / trial.chance;
                self.correct(&branch.features, run, error + own * share);
            }
        }
    }

    /// Trains the quick first estimate (the promise) to rank candidates as the look-ahead did.
    fn learn_promise(&mut self, trials: &[Trial]) {
        let rated = trials.iter().filter_map(|trial| {
            let guess = trial.guess.as_ref()?;
            Some((guess, trial.safety * self.network.promise(guess) / trial.chance))
        });
        let rated: Vec<_> = rated.collect();
        let mean = rated.iter().map(|guess| guess.1).sum::<f64>() / rated.len() as f64;
        let error = |ratio: f64| (ratio / mean - 1.0).clamp(-MAX_PROMISE_ERROR, MAX_PROMISE_ERROR);
        let shared = rated.iter().map(|guess| error(guess.1)).sum::<f64>() / rated.len() as f64;
        for (guess, ratio) in rated {
            let first = self.network.hidden(GUESS_FIRST, guess);
            let second = self.network.hidden(GUESS_SECOND, &first);
            // Only the ratios between promises matter, so add a weak pull to keep them near 1.
            let error = error(ratio) - shared + ANCHOR * (self.network.promise(guess) - 1.0);
            let errors = self.back(PROMISE, &second, [error as f32]);
            let errors = self.back(GUESS_SECOND, &first, where_active(errors, &second));
            self.add(GUESS_FIRST, guess, &where_active(errors, &first));
        }
    }

    fn correct(&mut self, features: &Features, run: &Activations, error: f64) {
        if features.is_won {
            return;
        }
        let second = self.back(CHANCE, &run.second, [error as f32]);
        let first = self.back(SECOND, &run.first, where_active(second, &run.second));
        let pooled = self.back(FIRST, &run.pooled, where_active(first, &run.first));
        let (errors, values) = (pooled.as_chunks().0, run.pooled.as_chunks().0);
        self.unpool(SAFE_CELL, &features.safe, &errors[..2], &values[..2]);
        self.unpool(UNKNOWN_CELL, &features.unknown, &errors[2..], &values[2..]);
    }

    /// Backpropagates through the pooling layer. `errors` and `values` each have two rows: one for
    /// sum pooling and one for max pooling.
    fn unpool(
        &mut self,
        layer: Layer<CELL_FEATURES, WIDTH>,
        cells: &[CellFeatures],
        errors: &[[f32; WIDTH]],
        values: &[[f32; WIDTH]],
    ) {
        let of_sums: [f32; WIDTH] = array::from_fn(|unit| {
            let room = SUM_LIMIT - values[0][unit];
            errors[0][unit] * room * room / (SUM_LIMIT * HALFWAY_SUM)
        });
        let (mut of_maxima, maxima) = (errors[1], values[1]);
        for cell in cells {
            let units = self.network.hidden(layer, cell);
            let mut errors = of_sums;
            for unit in 0..WIDTH {
                let taken = if units[unit] == maxima[unit] { of_maxima[unit] } else { 0.0 };
                errors[unit] += taken;
                of_maxima[unit] -= taken;
            }
            self.add(layer, cell, &where_active(errors, &units));
        }
    }

    /// Accumulates a layer's gradient, and returns the errors for its inputs.
    fn back<const IN: usize, const OUT: usize>(
        &mut self,
        layer: Layer<IN, OUT>,
        inputs: &[f32; IN],
        errors: [f32; OUT],
    ) -> [f32; IN] {
        self.add(layer, inputs, &errors);
        let rows = self.network.weights[layer.span()].as_chunks::<OUT>().0;
        let mut sums = [0.0; IN];
        for (unit, error) in errors.into_iter().enumerate().filter(|&(_, error)| error != 0.0) {
            sums.iter_mut().zip(rows).for_each(|(sum, row)| *sum += row[unit] * error);
        }
        sums
    }

    #[inline(never)]
    fn add<const IN: usize, const OUT: usize>(
        &mut self,
        layer: Layer<IN, OUT>,
        inputs: &[f32; IN],
        errors: &[f32; OUT],
    ) {
        let (rows, errors) = (self.gradient[layer.span()].as_chunks_mut::<OUT>().0, *errors);
        for (row, &input) in rows.iter_mut().zip(inputs) {
            *row = array::from_fn(|unit| row[unit] + input * errors[unit]);
        }
        rows[IN] = array::from_fn(|unit| rows[IN][unit] + errors[unit]);
    }

    /// Applies one Adam update and resets the accumulated gradient.
    pub fn step(&mut self, rate: f32) {
        let each = self.network.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((weight, gradient), (mean, square)) in each {
            // The small constant stops an unused weight's averages from decaying into subnormal
            // floats, which are slow.
            let gradient = std::mem::take(gradient) + 1e-15;
            *mean += (1.0 - MEAN_DECAY) * (gradient - *mean);
            *square += (1.0 - SQUARE_DECAY) * (gradient * gradient - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}

fn where_active<const UNITS: usize>(errors: [f32; UNITS], units: &[f32; UNITS]) -> [f32; UNITS] {
    array::from_fn(|unit| if units[unit] > 0.0 { errors[unit] } else { 0.0 })
}
