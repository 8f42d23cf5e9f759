//! Plays out a hypothetical position against a known layout of mines.

use minesweeper::board::{CellMap, Position, Tile};
use minesweeper::solver::training::{BudgetError, Hypothesis, LookAhead};

/// The length of a rollout, in rounds of opening safe cells. Anything later is mostly luck, and
/// would only add noise.
const ROUNDS: usize = 6;

pub struct KnownMines(pub CellMap<bool>);

impl KnownMines {
    pub fn is_mine(&self, hypothesis: &Hypothesis, place: usize) -> bool {
        self.0[hypothesis.cell(place)]
    }

    /// Counts the mines among a cell's unknown neighbours.
    pub fn need(&self, hypothesis: &Hypothesis, place: usize) -> u8 {
        hypothesis.unknown_around(place).filter(|&near| self.is_mine(hypothesis, near)).count()
            as u8
    }

    pub fn open(&self, hypothesis: &mut Hypothesis, place: usize) {
        hypothesis.suppose_number(place, self.need(hypothesis, place));
    }

    /// Opens safe cells for a few rounds, and returns the estimated chance of winning from there.
    pub fn play_on(
        &self,
        hypothesis: &mut Hypothesis,
        look_ahead: &mut LookAhead,
    ) -> Result<f64, BudgetError> {
        let mut rounds = ROUNDS;
        loop {
            // This can only fail if a probability was rounded to 0 or 1.
            hypothesis.settle_singles().ok_or(BudgetError)?;
            let mut safe = hypothesis.safe();
            if safe.is_empty() || rounds == 0 {
                look_ahead.buffers.counter.count(hypothesis, look_ahead.budget)?;
                safe = hypothesis.safe();
            }
            if safe.is_empty() || rounds == 0 {
                return look_ahead.judge(hypothesis);
            }
            safe.iter().for_each(|&place| self.open(hypothesis, place));
            rounds -= 1;
        }
    }

    /// Returns the position that a player would see.
    pub fn position(&self, hypothesis: &Hypothesis) -> Position {
        let grid = self.0.grid();
        let tile = |cell| match hypothesis.is_open(hypothesis.place(cell)) {
            true => Tile::Open(grid.neighbours(cell).filter(|&near| self.0[near]).count() as u8),
            false => Tile::Covered,
        };
        let mines = grid.cells().filter(|&cell| self.0[cell]).count() as u32;
        Position { tiles: CellMap::from_fn(grid, tile), mines }
    }
}
