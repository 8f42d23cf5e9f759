//! The games that were left unfinished, for the player to choose from.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;

use super::journal_file::FOLDERS;
use super::{Claimed, SavedGame};
use crate::stats::{Attempt, GameId, Table};
use crate::store::{DataDir, StoreError};

/// An unfinished game in figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub game: GameId,
    pub table: Table,
    /// The day whose daily board it is.
    pub day: Option<Date>,
    pub time_ms: u64,
    /// The share of its safe cells that are open.
    pub cleared: f64,
    /// When it was last played, and its file. `None` for one that this copy holds.
    pub left: Option<(Timestamp, PathBuf)>,
}

impl Unfinished {
    pub fn of(saved: &SavedGame) -> Self {
        let (game, table) = (&saved.game, saved.table());
        let cleared = game.opened().len() as f64 / table.spec.safe_cells() as f64;
        Self { game: saved.id, table, day: saved.day, time_ms: game.time_ms(), cleared, left: None }
    }
}

impl DataDir {
    /// Those that no running copy holds, the one played last first.
    pub fn unfinished_games(&mut self) -> Result<Vec<Unfinished>, StoreError> {
        // Or a copy that starts at the same moment would miss the games that we only look at.
        let _lock = self.locked();
        let mut games = Vec::new();
        for (modified, path) in self.journals(&FOLDERS)? {
            self.check_cancel()?;
            let claimed = self.report(self.claim(&path)).flatten();
            let left = Timestamp::try_from(modified).ok().map(|date| (date, path));
            let saved = claimed.map(|claimed| claimed.saved).filter(SavedGame::is_worth_keeping);
            games.extend(saved.map(|saved| Unfinished { left, ..Unfinished::of(&saved) }));
        }
        Ok(games)
    }

    /// Whether it has no result yet, and its game is still there to go on with.
    pub fn is_under_way(&self, attempt: &Attempt) -> bool {
        attempt.result.is_none() && self.journal_path(attempt.game).is_some()
    }

    /// `None` if another copy has taken it since it was listed.
    pub fn claim_unfinished(&self, game: &Unfinished) -> Result<Option<Claimed>, StoreError> {
        let (Some((_, path)), _lock) = (&game.left, self.locked()) else { return Ok(None) };
        Ok(self.claim(path)?.filter(|claimed| claimed.saved.is_unfinished()))
    }
}
