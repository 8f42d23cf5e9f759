//! The history of one board and mode, in figures.

use super::{Loss, Played, Table};

/// Practice games are counted, and left out of all the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: usize,
    pub practice: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_ms: Option<u64>,
    pub median_ms: Option<u64>,
    pub forced_losses: usize,
    pub mistakes: usize,
    /// Each win's seconds and 3BV a second, oldest first.
    pub wins: Vec<(f64, Option<f64>)>,
}

impl Statistics {
    pub fn of(history: &[Played], table: Table) -> Self {
        let mut figures = Self::default();
        let mut times = Vec::new();
        for played in history.iter().filter(|played| played.table == table) {
            figures.games += 1;
            if !played.ranked {
                figures.practice += 1;
                continue;
            }
            figures.streak = if played.won { figures.streak + 1 } else { 0 };
            figures.best_streak = figures.best_streak.max(figures.streak);
            figures.forced_losses += usize::from(played.loss == Some(Loss::Forced));
            figures.mistakes += usize::from(played.loss == Some(Loss::Mistake));
            if played.won {
                times.push(played.time_ms);
                figures.wins.push((played.time_ms as f64 / 1000.0, played.speed()));
            }
        }
        let (count, best_ms) = (times.len(), times.iter().copied().min());
        let mut nth = |index| *times.select_nth_unstable(index).1;
        Self {
            best_ms,
            median_ms: (count > 0).then(|| nth((count - 1) / 2).midpoint(nth(count / 2))),
            ..figures
        }
    }

    pub fn win_rate(&self) -> Option<f64> {
        let counted = self.games - self.practice;
        (counted > 0).then(|| self.wins.len() as f64 / counted as f64)
    }
}
