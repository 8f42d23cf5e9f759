//! The history of one board and mode, in figures.

use std::collections::HashSet;

use super::{History, Line, Loss, Played, Table};

const LATEST_LISTED: usize = 10;

/// Games that were practice from the start are counted, and left out of all the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: usize,
    pub practice: usize,
    /// First attempts at daily boards. Like practice, they are left out of the rest.
    pub dailies: usize,
    pub dailies_won: usize,
    /// Ranked games that were replaced or took help. They count as not won, however they went on.
    pub forfeits: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The same time that leads the leaderboard, so cleared wins are left out.
    pub best_ms: Option<u64>,
    /// The clock stood in the game of the best time.
    pub best_paused: bool,
    pub median_ms: Option<u64>,
    pub forced_losses: usize,
    pub mistakes: usize,
    /// Each ranked win's seconds and 3BV a second, oldest first.
    pub wins: Vec<(f64, Option<f64>)>,
    /// The last few finished games, practice included, latest first.
    pub latest: Vec<Played>,
}

impl Statistics {
    pub fn of(history: &History, table: Table) -> Self {
        let (mut figures, mut times) = (Self::default(), Vec::new());
        let records = history.records.iter().filter(|record| record.table == table);
        let mut best = records.map(|record| (record.time_ms, record.paused)).min();
        let forfeited: HashSet<_> = history.forfeits().map(|forfeit| forfeit.game).collect();
        for line in &history.lines {
            let played = match line {
                Line::Played(played) if played.table == table && played.origin.is_players() => {
                    played
                }
                Line::Forfeit(forfeit) if forfeit.table == table => {
                    (figures.games, figures.forfeits) = (figures.games + 1, figures.forfeits + 1);
                    figures.streak = 0;
                    continue;
                }
                _ => continue,
            };
            if played.won && played.ranked {
                let time = (played.stats.time_ms, played.stats.paused);
                times.push(time.0);
                best = best.into_iter().chain((!played.cleared).then_some(time)).min();
                figures.wins.push((played.stats.time_ms as f64 / 1000.0, played.stats.speed()));
            }
            if forfeited.contains(&played.game) {
                continue;
            }
            figures.games += 1;
            if played.daily {
                figures.dailies += 1;
                figures.dailies_won += usize::from(played.won);
                continue;
            }
            if !played.ranked {
                figures.practice += 1;
                continue;
            }
            figures.won += usize::from(played.won);
            // Other programs record the games that a player chooses to keep, so those make no
            // streak.
            if played.origin.is_own() {
                figures.streak = if played.won { figures.streak + 1 } else { 0 };
                figures.best_streak = figures.best_streak.max(figures.streak);
            }
            figures.forced_losses += usize::from(played.loss == Some(Loss::Forced));
            figures.mistakes += usize::from(played.loss == Some(Loss::Mistake));
        }
        let count = times.len();
        let mut nth = |index| *times.select_nth_unstable(index).1;
        let is_listed = |played: &&Played| played.table == table && played.origin.is_players();
        Self {
            latest: history.games().rev().filter(is_listed).take(LATEST_LISTED).cloned().collect(),
            best_ms: best.map(|(time_ms, _)| time_ms),
            best_paused: best.is_some_and(|(_, paused)| paused),
            median_ms: (count > 0).then(|| nth((count - 1) / 2).midpoint(nth(count / 2))),
            ..figures
        }
    }

    pub fn win_rate(&self) -> Option<f64> {
        let counted = self.games - self.practice - self.dailies;
        (counted > 0).then(|| self.won as f64 / counted as f64)
    }
}
