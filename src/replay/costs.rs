//! What each technique costs in a game: its thinking, beyond that for a move which one number shows.

use std::collections::BTreeMap;

use super::Wait;
use crate::board::BoardSpec;
use crate::solver::proof::Technique;

/// Whoever takes longer has most likely looked away.
pub(super) const LONGEST_THOUGHT_MS: u64 = 60_000;
/// Of one-number moves in a game, to know its pace.
const FEWEST_PLAIN_MOVES: usize = 5;
/// In each game. Less is not worth a word.
const LEAST_COST_MS: f64 = 500.0;

/// The moves that needed one technique, and by how much each was slower than a one-number move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Excess {
    pub moves: u32,
    pub sum_ms: i64,
    /// The sum of the squares, from which the spread follows.
    pub squares: u64,
}

/// What one game tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timing {
    pub spec: BoardSpec,
    /// How much of the board was timed, in thousandths.
    pub cleared: u32,
    pub excesses: BTreeMap<Technique, Excess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub technique: Technique,
    /// In a whole game on a board of `spec`.
    pub each_game_ms: u64,
    pub spec: BoardSpec,
    pub moves: u32,
    pub games: usize,
}

impl Timing {
    /// `None` if too few of the moves needed only one number.
    pub fn new(spec: BoardSpec, cleared: u32, moves: &[(Technique, Wait)]) -> Option<Self> {
        // A move that took no time was not the player's own work.
        let timed = moves.iter().filter(|(_, wait)| !wait.is_broken && wait.own_ms() > 0);
        let (plain, harder): (Vec<_>, Vec<_>) = timed
            .map(|&(technique, wait)| (technique, wait.thinking_ms.min(LONGEST_THOUGHT_MS) as i64))
            .partition(|&(technique, _)| technique == Technique::OneNumber);
        if plain.len() < FEWEST_PLAIN_MOVES {
            return None;
        }
        let pace_ms = plain.iter().map(|&(_, took_ms)| took_ms).sum::<i64>() / plain.len() as i64;
        let mut excesses = BTreeMap::<_, Excess>::new();
        for (technique, took_ms) in harder {
            let (excess, over_ms) = (excesses.entry(technique).or_default(), took_ms - pace_ms);
            excess.moves += 1;
            excess.sum_ms += over_ms;
            excess.squares += over_ms.unsigned_abs().pow(2);
        }
        Some(Self { spec, cleared, excesses })
    }
}

impl Cost {
    const FEWEST_MOVES: u32 = 10;
    const FEWEST_GAMES: usize = 3;

    /// Dearest first, on the kind of board of which most was played. A cost that could be chance is left out.
    pub fn of(timings: &[Timing]) -> Vec<Self> {
        let mut played = BTreeMap::<_, u64>::new();
        for Timing { spec, cleared, .. } in timings {
            *played.entry(*spec).or_default() += u64::from(*cleared) * u64::from(spec.mines());
        }
        let Some((spec, _)) = played.into_iter().max_by_key(|&(_, mines)| mines) else {
            return Vec::new();
        };
        let games: Vec<_> = timings.iter().filter(|timing| timing.spec == spec).collect();
        let mut costs: Vec<_> =
            Technique::ALL.iter().filter_map(|&it| Self::of_one(it, spec, &games)).collect();
        costs.sort_by_key(|cost| std::cmp::Reverse(cost.each_game_ms));
        costs
    }

    fn of_one(technique: Technique, spec: BoardSpec, games: &[&Timing]) -> Option<Self> {
        let met = || games.iter().filter_map(|game| game.excesses.get(&technique));
        let total = |part: fn(&Excess) -> f64| met().map(part).sum::<f64>();
        let (moves, sum_ms) = (total(|it| it.moves.into()), total(|it| it.sum_ms as f64));
        let boards = games.iter().map(|game| f64::from(game.cleared)).sum::<f64>() / 1000.0;
        let variance = (total(|it| it.squares as f64) - sum_ms * sum_ms / moves) / (moves - 1.0);
        let is_sure = moves >= Self::FEWEST_MOVES.into()
            && met().count() >= Self::FEWEST_GAMES
            && boards >= 1.0
            && sum_ms / moves > 2.0 * (variance.max(0.0) / moves).sqrt();
        (is_sure && sum_ms / boards >= LEAST_COST_MS).then(|| Self {
            technique,
            each_game_ms: (sum_ms / boards) as u64,
            spec,
            moves: moves as u32,
            games: games.len(),
        })
    }
}
