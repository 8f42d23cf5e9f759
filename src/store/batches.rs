//! Adding many results to the records and the history at once, and taking them back.
//!
//! The records change first. So after a kill the history tells what is still to do, and doing it
//! again finishes the work.

use std::collections::HashSet;

use super::{Batch, DataDir, Leaderboard, Played, Score, StoreError};

impl DataDir {
    /// Costs a write of the records and one append, so give it hundreds of results at a time. The
    /// caller leaves out the games that the history has. A [`Profile`](super::Profile) sees the
    /// records once it reloads them.
    pub fn add_results(&self, results: &[Played]) -> Result<(), StoreError> {
        let games: HashSet<_> = results.iter().map(|played| played.game).collect();
        self.update(None, |leaderboard: &mut Leaderboard| {
            // What a killed import left of these games is under the name of its own batch.
            leaderboard.remove(|score| !score.origin.is_own() && games.contains(&score.game));
            leaderboard.add(results.iter().filter_map(Score::of));
        })?;
        self.add_all_to_history(results)
    }

    /// Returns the results that the batch had. The records that it pushed out come back.
    pub fn remove_batch(&self, batch: Batch) -> Result<Vec<Played>, StoreError> {
        let history = self.read_history()?;
        let is_removed = |score: &Score| score.origin.batch() == Some(batch);
        self.update(None, |leaderboard: &mut Leaderboard| {
            let tables: HashSet<_> =
                leaderboard.all().filter(|score| is_removed(score)).map(|it| it.table).collect();
            leaderboard.remove(is_removed);
            let others = history.games().filter(|played| {
                played.origin.batch().is_some_and(|other| other != batch)
                    && tables.contains(&played.table)
            });
            leaderboard.add(others.filter_map(Score::of));
        })?;
        self.remove_from_history(|played| played.origin.batch() == Some(batch))
    }
}
