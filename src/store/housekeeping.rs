//! Deletes the replays that nothing keeps.

use std::collections::HashSet;
use std::fs;

use super::{DataDir, FileKind, GameId, Leaderboard, List, Star, StoreError};

/// How many of the latest games, by date, keep their replays whatever else they are.
pub const LATEST_KEPT: usize = 1000;

impl DataDir {
    /// A replay stays if it is among the latest, on the leaderboard or starred, or if that cannot be told.
    /// An imported one stays until its import is taken back.
    pub fn delete_old_replays(&self) -> Result<(), StoreError> {
        let history = self.read_own_history()?;
        let (old, replays) = (history.games().rev().skip(LATEST_KEPT), self.own_replays()?);
        let (leaderboard, stars) = (self.read::<Leaderboard>()?, self.read::<List<Star>>()?);
        // What a damaged file said may be missing from the mended one.
        let damaged =
            [FileKind::Leaderboard, FileKind::Stars].map(|kind| self.damaged_copies(kind)).concat();
        let records: HashSet<GameId> = leaderboard.all().map(|score| score.game).collect();
        let is_kept = |game: GameId| {
            records.contains(&game)
                || stars.0.contains(&Star(game))
                || damaged.contains(&game.to_string())
        };
        for played in old.filter(|played| replays.contains(&played.game) && !is_kept(played.game)) {
            fs::remove_file(self.replay_path(played.game)?).ok();
        }
        Ok(())
    }
}
