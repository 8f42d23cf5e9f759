//! What each older format version lacked, and how that is worked out.
//!
//! A file of an older version is read by today's types, passes through here, and is replaced
//! atomically. Every step can be taken twice, so a kill at any moment loses nothing.

use super::document::{List, Migrate};
use super::imported::Guest;
use super::{
    Attempt, DataDir, GameId, GameSkills, Leaderboard, Learnt, Line, SavedPuzzles, Settings, Star,
    StoreError,
};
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

impl Migrate for List<Star> {}

impl Migrate for List<Guest> {}

impl Migrate for List<Learnt> {}

impl Migrate for List<GameSkills> {}

impl Migrate for Leaderboard {
    /// Version 1 marked no pause, and renamed a win here but not in its replay.
    fn migrate(&mut self, version: u64, dir: &DataDir) {
        if version >= 2 {
            return;
        }
        let mut scores: Vec<_> = std::mem::take(self).all().cloned().collect();
        for score in &mut scores {
            let Some(replay) = dir.peek_replay(score.game) else { continue };
            score.paused = replay.game.was_paused();
            if replay.player != score.name.as_str() {
                let renamed = Replay { player: score.name.clone().into(), ..replay };
                dir.write_replay(score.game, &renamed).ok();
            }
        }
        self.add(scores);
    }
}

impl Migrate for List<Attempt> {
    /// Version 1 marked no pause.
    fn migrate(&mut self, version: u64, dir: &DataDir) {
        for Attempt { game, result, .. } in self.0.iter_mut().filter(|_| version < 2) {
            result.iter_mut().for_each(|result| result.paused = was_paused(*game, dir));
        }
    }
}

/// Version 1 marked no pause, and renamed a win on the leaderboard but not in the history.
pub fn history(lines: &mut [Line], version: u64, dir: &DataDir) -> Result<(), StoreError> {
    if version < 2 {
        let (leaderboard, replays) =
            (dir.peek::<Leaderboard>().unwrap_or_default(), dir.own_replays().unwrap_or_default());
        for line in lines {
            dir.check_cancel()?;
            let Line::Played(played) = line else { continue };
            played.paused = replays.contains(&played.game) && was_paused(played.game, dir);
            if let Some(score) =
                leaderboard.scores(played.table).iter().find(|score| score.game == played.game)
            {
                played.player = score.name.clone();
            }
        }
    }
    Ok(())
}

/// As far as its replay tells.
fn was_paused(game: GameId, dir: &DataDir) -> bool {
    dir.peek_replay(game).is_some_and(|replay| replay.game.was_paused())
}
