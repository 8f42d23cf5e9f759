//! Looks through the latest games for deductions that the player missed.

use super::Changes;
use crate::board::Position;
use crate::puzzles;
use crate::store::{DataDir, GameId, SavedPuzzles, StoreError};

const GAMES_TO_SEARCH: usize = 50;
/// The maximum length of a run that consists only of puzzles from the player's own games.
pub(super) const OWN_RUN_LENGTH: usize = 10;

/// The latest games, and the deductions missed in those that hadn't been searched before.
pub(super) struct Search {
    recent: Vec<GameId>,
    found: Vec<(GameId, Vec<Position>)>,
}

impl Search {
    pub fn of(dir: &DataDir, saved: &SavedPuzzles) -> Result<Self, StoreError> {
        let history = dir.read_history()?;
        let games = history.games().rev().filter(|it| it.origin.is_players()).take(GAMES_TO_SEARCH);
        let small = games.filter(|played| played.table.spec.grid().area() <= puzzles::MOST_CELLS);
        let mut recent: Vec<GameId> = small.map(|played| played.game).collect();
        recent.reverse();
        let mut read_replay = dir.replay_reader();
        let missed_in =
            |game| Some((game, puzzles::missed_deductions(&read_replay(game).ok()?.game)));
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

/// The puzzles from the player's own games.
pub struct OwnPuzzles {
    /// The number of puzzles that a run would have if it started now.
    pub count: usize,
    /// Records which games were searched, so that none is analysed twice.
    pub changes: Changes,
}

impl OwnPuzzles {
    /// Searches any new games. This is slow, so call it from a background job.
    pub fn find(dir: &DataDir) -> Result<Self, StoreError> {
        let mut saved = dir.read()?;
        let search = Search::of(dir, &saved)?;
        search.add_to(&mut saved);
        let count = saved.schedule.next_run(OWN_RUN_LENGTH).len();
        let mut changes = Changes::default();
        if !search.found.is_empty() {
            changes.push(|profile| profile.change(move |saved| search.add_to(saved)));
        }
        Ok(Self { count, changes })
    }
}
