//! Whether a move was safe, a forced guess or a mistake. The review and fair play both ask here.

use super::{Adviser, Analysis, Odds};
use crate::board::{Cell, Position};

/// What opening some cells at once amounts to, by what the player could know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every cell was provably safe.
    Safe,
    /// A cell was provably a mine.
    CertainMine,
    /// A guess that could have waited, while some cell was safe.
    NeedlessGuess,
    /// No cell was safe, or nothing could ever have resolved these.
    ForcedGuess,
    /// The solver gave up.
    Unknown,
}

impl Verdict {
    /// Whether the player could have known better.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::CertainMine | Self::NeedlessGuess)
    }
}

/// A verdict and its grounds.
pub(crate) struct Assessment {
    pub verdict: Verdict,
    /// The cells that were not safe, with their odds. A chord can make several guesses at once.
    pub unsure: Vec<(Cell, Odds)>,
    /// Each of them was in a 50/50 that nothing could ever have resolved.
    pub unavoidable: bool,
}

impl Assessment {
    pub fn of(
        position: &Position,
        analysis: &Analysis,
        targets: &[Cell],
        adviser: &mut Adviser,
    ) -> Self {
        let unsure: Vec<(Cell, Odds)> = (targets.iter())
            .filter_map(|&cell| Some((cell, analysis.odds(cell)?)))
            .filter(|&(_, odds)| odds != Odds::Safe)
            .collect();
        let (mut unavoidable, mut is_decided) = (!unsure.is_empty(), analysis.is_exact());
        for &(cell, _) in &unsure {
            let found = adviser.find_fifty_fifty(position, analysis, cell);
            is_decided &= found.is_ok() || analysis.safe().is_empty();
            if !matches!(found, Ok(Some(_))) {
                unavoidable = false;
                break;
            }
        }
        let verdict = match unsure.as_slice() {
            [] => Verdict::Safe,
            cells if cells.iter().any(|&(_, odds)| odds == Odds::Mine) => Verdict::CertainMine,
            _ if unavoidable => Verdict::ForcedGuess,
            _ if !is_decided => Verdict::Unknown,
            _ if analysis.safe().is_empty() => Verdict::ForcedGuess,
            _ => Verdict::NeedlessGuess,
        };
        Self { verdict, unsure, unavoidable }
    }
}
