//! Looks through the latest games for deductions that the player missed.

use crate::board::Position;
use crate::puzzles;
use crate::store::{DataDir, GameId, SavedPuzzles, StoreError};

const GAMES_TO_SEARCH: usize = 50;
/// The most that a run of nothing but the player's own puzzles has.
pub(super) const OWN_RUN_LENGTH: usize = 10;

/// The latest games, and what was missed in those that had not been searched.
pub(super) struct Search {
    recent: Vec<GameId>,
    found: Vec<(GameId, Vec<Position>)>,
}

impl Search {
    pub fn of(dir: &DataDir, saved: &SavedPuzzles) -> Result<Self, StoreError> {
        let history = dir.read_history()?;
        let mut recent: Vec<GameId> =
            history.games().rev().take(GAMES_TO_SEARCH).map(|played| played.game).collect();
        recent.reverse();
        let missed_in =
            |game| Some((game, puzzles::missed_deductions(&dir.read_replay(game).ok()?.game)));
        let new = recent.iter().copied().filter(|game| !saved.searched.contains(game));
        Ok(Self { found: new.filter_map(missed_in).collect(), recent })
    }

    pub fn add_to(&self, saved: &mut SavedPuzzles) {
        for (game, missed) in &self.found {
            if !saved.searched.contains(game) {
                missed.iter().for_each(|position| saved.schedule.add(position));
                saved.searched.push(*game);
            }
        }
        saved.searched.retain(|game| self.recent.contains(game));
    }
}

/// How many puzzles a run from the player's own games would have now. It judges games, so it is for a job.
pub fn count_own_puzzles(dir: &DataDir) -> Result<usize, StoreError> {
    let mut saved = dir.read()?;
    Search::of(dir, &saved)?.add_to(&mut saved);
    Ok(saved.schedule.next_run(OWN_RUN_LENGTH).len())
}
