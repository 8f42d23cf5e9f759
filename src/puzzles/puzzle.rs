//! A position with a safe cell to find, and an estimate of how hard that is.

use super::Crop;
use crate::board::{Cell, Position, Tile};
use crate::solver::proof::{Proof, Technique};
use crate::solver::{Analysis, Odds, Solver};

/// Its flags are all right. Answers are judged on the whole position, which holds all that the
/// crop shows, so whatever the crop proves safe is right.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub position: Position,
    pub analysis: Analysis,
    /// The easiest.
    pub proof: Proof,
    pub crop: Crop,
    pub rating: i32,
    /// Whether it shows the mine counter.
    pub has_counter: bool,
}

impl Puzzle {
    /// Takes off the marks that are not proved. `None` if no cell is safe.
    pub fn new(mut position: Position, solver: &mut Solver) -> Option<Self> {
        let analysis = solver.analyse(&position).ok()?;
        for cell in position.grid().cells() {
            if analysis.odds(cell).is_some_and(|odds| odds != Odds::Mine)
                || position.tiles[cell] == Tile::Question
            {
                position.tiles[cell] = Tile::Covered;
            }
        }
        let proof =
            solver.prove(&position, &analysis, analysis.safe(), position.grid().centre())?;
        let crop = Crop::for_proof(&proof, &position);
        let safe = analysis.safe().iter().filter(|&&cell| crop.contains(cell)).count();
        let is_clue = |&cell: &Cell| {
            position.tiles[cell].is_open() && position.around(cell, Tile::Covered).next().is_some()
        };
        let clues = crop.cells().filter(is_clue).count();
        let rating = estimate(proof.technique(), proof.effort(), safe, clues);
        let has_counter = crop.has_all_undecided(&position);
        Some(Self { position, analysis, proof, crop, rating, has_counter })
    }
}

/// Longer proofs and more numbers to look at make it harder, and more safe cells to hit on easier.
/// The weights are a judgement, and are not fitted to players' results.
fn estimate(technique: Technique, effort: usize, safe_cells: usize, clues: usize) -> i32 {
    let base = match technique {
        Technique::OneNumber => 500.0,
        Technique::OneOne => 750.0,
        Technique::OneTwo | Technique::OneTwoOne => 850.0,
        Technique::TwoNumbers => 1050.0,
        Technique::ThreeOrMore => 1200.0,
        Technique::Counting => 1300.0,
    };
    let doublings = |count: usize| (count.max(1) as f64).log2();
    let rating =
        base + 200.0 * doublings(effort) + 80.0 * doublings(clues) - 90.0 * doublings(safe_cells);
    (rating / 10.0).round() as i32 * 10
}
