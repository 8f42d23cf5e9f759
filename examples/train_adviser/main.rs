//! Trains the adviser's model by self-play with experience replay: it plays a turn, learns from a
//! sample of recent turns, and repeats. `docs/adviser.md` explains the method.
//!
//! `cargo run --release --no-default-features --example train_adviser`

mod fit;
mod play_out;
mod self_play;
mod turn;

use std::path::PathBuf;

use clap::Parser;
use minesweeper::solver::training::{Budget, Buffers, LookAhead};
use minesweeper::solver::{Adviser, Part, Sampler};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::fit::Fit;
use crate::self_play::{STEPS_PER_TURN, SelfPlay};
use crate::turn::Turn;

/// The size of the replay buffer. Training samples at random from this many recent turns.
const MEMORY: usize = 2048;
const SAMPLES_PER_TURN: usize = 2;
const TURNS_PER_STEP: usize = 4;
/// The initial learning rate, which decays linearly to zero.
const FIRST_RATE: f32 = 0.001;

const SHIPPED_WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/adviser.bin");

/// Trains the adviser's model from random weights.
#[derive(Parser)]
struct Arguments {
    /// How many turns to play. It needs --output, so that a trial can't replace the game's weights
    #[arg(long, default_value_t = 2_000_000, requires = "output")]
    turns: usize,
    /// Where to write the weights
    #[arg(long, value_name = "FILE", default_value = SHIPPED_WEIGHTS)]
    output: PathBuf,
}

fn main() -> std::io::Result<()> {
    let Arguments { turns, output } = Arguments::parse();
    let bar = indicatif::ProgressBar::new(turns as u64);
    let weights = train(turns, || bar.inc(1));
    bar.finish_and_clear();
    std::fs::write(output, weights)
}

/// Trains for `turns` turns and returns the contents of the weights file. The result is
/// deterministic.
fn train(turns: usize, mut after_turn: impl FnMut()) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let random = &mut |bound: usize| ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize;
    let (mut fit, mut buffers) = (Fit::new(random), Buffers::default());
    let (mut memory, mut position, mut done) = (Vec::new(), None, 0);
    let (rules, sampler) = (&mut Adviser::without(Part::LookAhead), &mut Sampler::default());
    while done < turns {
        let budget = &mut Budget::new(STEPS_PER_TURN, None);
        let look_ahead = LookAhead { network: &fit.network, buffers: &mut buffers, budget };
        let mut game = SelfPlay { look_ahead, sampler, random, turn: Turn::default() };
        let next = match position.take() {
            Some(position) => game.guess(&position, rules),
            None => game.start(),
        };
        let Ok(next) = next else { continue };
        position = next;
        match memory.get_mut(done % MEMORY) {
            Some(oldest) => *oldest = game.turn,
            None => memory.push(game.turn),
        }
        done += 1;
        for _ in 0..SAMPLES_PER_TURN {
            fit.learn(&memory[random(memory.len())]);
        }
        if done % TURNS_PER_STEP == 0 {
            fit.step(FIRST_RATE * (1.0 - done as f32 / turns as f32));
        }
        after_turn();
    }
    fit.network.weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// If this fails after a change to the features, the model or the training, the shipped weights
/// are out of date: `docs/adviser.md` says how to rebuild them.
#[test]
fn training_gives_the_same_weights_everywhere() {
    assert_eq!(crc32fast::hash(&train(40, || {})), 3_132_932_303);
}
