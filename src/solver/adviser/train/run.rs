//! The whole of the training: play a turn, learn from some of the latest, and again.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::fit::Fit;
use super::self_play::{STEPS_PER_TURN, SelfPlay};
use super::turn::Turn;
use crate::solver::Sampler;
use crate::solver::adviser::look_ahead::{Buffers, LookAhead};
use crate::solver::adviser::{Adviser, Part};
use crate::solver::budget::Budget;

/// Turns are sampled at random, from this many of the latest.
const MEMORY: usize = 2048;
const SAMPLES_PER_TURN: usize = 2;
const TURNS_PER_STEP: usize = 4;
/// It falls in a straight line to nothing.
const FIRST_RATE: f32 = 0.001;

/// The weights after this many turns, as the bytes of their file. They are the same every time.
pub fn train(turns: usize, mut after_turn: impl FnMut()) -> Vec<u8> {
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
