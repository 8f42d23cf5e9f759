//! The replays that are kept: those on the leaderboard, the starred, and the latest.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::data_dir::{reading, write_atomically, writing};
use super::document::{Document, List, Record};
use super::{GameId, Leaderboard, Store, StoreError};
use crate::formats;
use crate::replay::Replay;

const DIR: &str = "replays";
/// How many of the latest games keep their replays, whatever else they are.
pub const LATEST_KEPT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Star(pub GameId);

impl Record for Star {
    const FILE: &str = "starred.ron";
}

impl Store {
    pub fn replay_path(&self, game: GameId) -> Result<PathBuf, StoreError> {
        Ok(self.path(DIR)?.join(format!("{game}.ron")))
    }

    pub fn write_replay(&self, game: GameId, replay: &Replay) -> Result<(), StoreError> {
        let dir = self.path(DIR)?;
        writing(&dir, || fs::create_dir_all(&dir))?;
        write_atomically(&self.replay_path(game)?, formats::replay::write(replay).as_bytes())
    }

    /// What is left of a damaged one takes its place.
    pub fn read_replay(&mut self, game: GameId) -> Result<Replay, StoreError> {
        let path = self.replay_path(game)?;
        let bytes = File::open(&path).and_then(formats::read);
        let bytes = bytes.map_err(|error| StoreError::Read(path.clone(), error))?;
        let text = formats::decode(&bytes).0;
        let unsound = match formats::replay::read(&text) {
            Ok(replay) => return Ok(replay),
            Err(unsound) => unsound,
        };
        let Some(replay) =
            unsound.cause.is_damage().then(|| formats::replay::salvage(&text)).flatten()
        else {
            return Err(StoreError::Replay(path, unsound));
        };
        match self.keep_aside(&path, &bytes) {
            // If this fails, it is salvaged again the next time.
            Ok(()) => drop(self.write_replay(game, &replay)),
            Err(_) => self.note_damage(&path, None),
        }
        Ok(replay)
    }

    pub fn kept_replays(&self) -> Result<HashSet<GameId>, StoreError> {
        let dir = self.path(DIR)?;
        let entries = reading(&dir, || fs::read_dir(&dir))?.into_iter().flatten().flatten();
        Ok(entries
            .filter_map(|entry| {
                entry.file_name().to_str()?.strip_suffix(".ron")?.to_owned().try_into().ok()
            })
            .collect())
    }

    /// Deletes the replays of these games, which are not among the latest, unless something else keeps them.
    /// Where that cannot be told, or a file will not go, it stays.
    pub fn release_replays(&mut self, old: impl IntoIterator<Item = GameId>) -> Option<()> {
        let mut old = old.into_iter().peekable();
        old.peek()?;
        let (leaderboard, stars) =
            (self.read::<Leaderboard>().ok()?, self.read::<List<Star>>().ok()?);
        // What a damaged file said may be missing from the mended one.
        let damaged =
            [Leaderboard::FILE, Star::FILE].map(|file| self.damaged_copies(file)).concat();
        let is_kept = |game: GameId| {
            leaderboard.score_of(game).is_some()
                || stars.0.contains(&Star(game))
                || damaged.contains(&game.to_string())
        };
        for game in old.filter(|&game| !is_kept(game)) {
            fs::remove_file(self.replay_path(game).ok()?).ok();
        }
        Some(())
    }
}
