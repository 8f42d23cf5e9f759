//! What each older format version lacked, and how that is worked out.
//!
//! A file of an older version is read by today's types, passes through here, and is replaced
//! atomically. Every step can be taken twice, so a kill at any moment loses nothing.

use std::collections::HashMap;

use super::batches::Cleared;
use super::document::{List, Migrate};
use super::imported::Guest;
use super::{
    Attempt, DataDir, GameId, GameSkills, Leaderboard, Learnt, Line, Played, SavedPuzzles, Score,
    Settings, Star, StoreError, Table, View, Work,
};
use crate::replay::{GameStats, Replay, Summary};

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

impl Migrate for List<Cleared> {}

impl Migrate for List<Learnt> {}

impl Migrate for List<GameSkills> {}

impl Migrate for Leaderboard {
    /// Version 1 kept only the best times, with no figures and no mark of a pause, and renamed a
    /// win here but not in its replay.
    fn migrate(&mut self, version: u64, dir: &DataDir) {
        if version >= 2 || self.tables().is_empty() {
            return;
        }
        let history = dir.peek_history().unwrap_or_default();
        let mut wins: HashMap<Table, Vec<Score>> = HashMap::new();
        for played in history.games() {
            let win = Score::of(played).map(|win| Score { no_flags: has_no_flags(played), ..win });
            wins.entry(played.table).or_default().extend(win);
        }
        for table in self.tables() {
            let wins = wins.remove(&table).unwrap_or_default();
            self.add(uncleared(wins, self.scores(table)));
        }
        let mut scores: Vec<_> = std::mem::take(self).all().cloned().collect();
        for score in &mut scores {
            let Some(replay) = dir.peek_replay(score.game) else { continue };
            let GameStats { paused, no_flags, bbbv, clicks, .. } = figures(&replay);
            (score.paused, score.no_flags) = (paused, no_flags);
            score.work.get_or_insert(Work { bbbv, clicks: clicks.total() });
            if replay.player != score.name.as_str() {
                let renamed = Replay { player: score.name.clone().into(), ..replay };
                dir.write_replay(score.game, &renamed).ok();
            }
        }
        self.add(scores);
    }
}

/// Of a table's wins, its `best` times and those that were too slow for them, which may be records
/// of another kind. A faster win that is missing shows that the table was once cleared.
fn uncleared(mut wins: Vec<Score>, best: &[Score]) -> Vec<Score> {
    let is_listed = |win: &Score| best.iter().any(|score| score.game == win.game);
    let last_ms = best.get(View::PLACES - 1).map_or(u64::MAX, |last| last.time_ms);
    let was_cleared = wins.iter().any(|win| win.time_ms < last_ms && !is_listed(win));
    let since = best.iter().map(|score| score.date).min().filter(|_| was_cleared);
    wins.retain(|win| is_listed(win) || (win.time_ms > last_ms && Some(win.date) > since));
    wins
}

impl Migrate for List<Attempt> {
    /// Version 1 marked no pause.
    fn migrate(&mut self, version: u64, dir: &DataDir) {
        for Attempt { game, result, .. } in self.0.iter_mut().filter(|_| version < 2) {
            result.iter_mut().for_each(|result| result.paused = was_paused(*game, dir));
        }
    }
}

/// Version 1 lacked what only a replay tells, and renamed a win on the leaderboard but not in the history.
pub fn history(lines: &mut [Line], version: u64, dir: &DataDir) -> Result<(), StoreError> {
    if version < 2 {
        let (leaderboard, replays) =
            (dir.peek::<Leaderboard>().unwrap_or_default(), dir.own_replays().unwrap_or_default());
        for line in lines {
            dir.check_cancel()?;
            let Line::Played(played) = line else { continue };
            played.stats.no_flags = has_no_flags(played);
            if let Some(replay) = replays.get(&played.game).and_then(|&game| dir.peek_replay(game))
            {
                let GameStats { paused, no_flags, effective, .. } = figures(&replay);
                played.stats = GameStats { paused, no_flags, effective, ..played.stats };
            }
            if let Some(score) =
                leaderboard.scores(played.table).iter().find(|score| score.game == played.game)
            {
                played.player = score.name.clone();
            }
        }
    }
    Ok(())
}

/// As far as its line tells.
fn has_no_flags(played: &Played) -> bool {
    played.stats.no_flags || played.stats.clicks.right == 0
}

fn figures(replay: &Replay) -> GameStats {
    Summary::unjudged(&replay.game, replay.clicks).stats
}

/// As far as its replay tells.
fn was_paused(game: GameId, dir: &DataDir) -> bool {
    dir.peek_replay(game).is_some_and(|replay| replay.game.was_paused())
}
