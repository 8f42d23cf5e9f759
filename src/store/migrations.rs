//! What each older format version lacked, and how that is worked out.
//!
//! A file of an older version is read by today's types, passes through here, and is replaced
//! atomically. Every step can be taken twice, so a kill at any moment loses nothing.

use super::document::{List, Migrate};
use super::{DataDir, Leaderboard, Played, SavedPuzzles, Settings};
use crate::replay::Replay;

impl Migrate for Settings {
    /// Version 1 had one size, which was that of the board last chosen.
    fn migrate(&mut self, version: u64, _: &DataDir) {
        if let Some(size) = self.window.filter(|_| version < 2) {
            self.set_window_for(self.table.spec.grid(), size);
        }
    }
}

impl Migrate for SavedPuzzles {}

impl<R> Migrate for List<R> {}

impl Migrate for Leaderboard {
    /// Version 1 renamed a win here, and not in its replay.
    fn migrate(&mut self, version: u64, dir: &DataDir) {
        for score in self.all().filter(|_| version < 2) {
            let player = score.name.as_str().to_owned();
            if let Some(replay) =
                dir.peek_replay(score.game).filter(|replay| replay.player != player)
            {
                dir.write_replay(score.game, &Replay { player, ..replay }).ok();
            }
        }
    }
}

/// Version 1 renamed a win on the leaderboard, and not in the history.
pub fn history(games: &mut [Played], version: u64, dir: &DataDir) {
    if version < 2 {
        for score in dir.peek::<Leaderboard>().unwrap_or_default().all() {
            let renamed = games.iter_mut().filter(|played| played.game == score.game);
            renamed.for_each(|played| played.player = score.name.clone());
        }
    }
}
