//! The replays of finished games, and the stars that keep them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::data_dir::{write_atomically, writing};
use super::document::Record;
use super::imported_games::ImportedGames;
use super::sieve::Sieved;
use super::{DataDir, FileKind, GameId, StoreError};
use crate::formats;
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Star(pub GameId);

impl Record for Star {
    const KIND: FileKind = FileKind::Stars;
}

impl DataDir {
    /// Of a game that was played here.
    pub fn replay_path(&self, game: GameId) -> Result<PathBuf, StoreError> {
        Ok(self.path(FileKind::Replay)?.join(format!("{game}.ron")))
    }

    /// The games that [`Self::read_replay`] has.
    pub fn kept_replays(&self) -> Result<HashSet<GameId>, StoreError> {
        let mut kept = self.imported_games()?;
        kept.extend(self.own_replays()?);
        Ok(kept)
    }

    /// A file for each of them, which for an imported game may first have to be written.
    pub fn replay_files(&self) -> Result<HashMap<GameId, PathBuf>, StoreError> {
        let mut files = self.unpack_replays()?;
        for game in self.own_replays()? {
            files.insert(game, self.replay_path(game)?);
        }
        Ok(files)
    }

    pub(super) fn own_replays(&self) -> Result<HashSet<GameId>, StoreError> {
        Ok(self
            .list(FileKind::Replay, "ron")?
            .iter()
            .filter_map(|path| GameId::of_file(path))
            .collect())
    }

    pub(super) fn write_replay(&self, game: GameId, replay: &Replay) -> Result<(), StoreError> {
        let dir = self.path(FileKind::Replay)?;
        writing(&dir, || fs::create_dir_all(&dir))?;
        write_atomically(&self.replay_path(game)?, formats::replay::write(replay).as_bytes())
    }

    /// If it is there and sound.
    pub(super) fn peek_replay(&self, game: GameId) -> Option<Replay> {
        let read = read_file(&self.replay_path(game).ok()?).ok()?;
        formats::replay::read(&read.text().0).ok()
    }

    /// What is left of a damaged one takes its place.
    pub fn read_replay(&self, game: GameId) -> Result<Replay, StoreError> {
        self.replay_reader()(game)
    }

    /// As [`Self::read_replay`], for many games: the indexes of the imports are read once.
    pub fn replay_reader(&self) -> impl FnMut(GameId) -> Result<Replay, StoreError> {
        let mut imported = None;
        move |game| self.find_replay(game, &mut imported)
    }

    fn find_replay(
        &self,
        game: GameId,
        imported: &mut Option<ImportedGames>,
    ) -> Result<Replay, StoreError> {
        self.check_cancel()?;
        let path = self.replay_path(game)?;
        let read = read_file(&path);
        if read.is_err() {
            let imported = match imported {
                Some(imported) => imported,
                None => imported.insert(ImportedGames::read(self)?),
            };
            if let Some(replay) = imported.replay(game)? {
                return Ok(replay);
            }
        }
        let read = read.map_err(|error| StoreError::Read(path.clone(), error))?;
        let text = read.text().0;
        formats::replay::read(&text).or_else(|error| {
            let salvaged = error.cause.is_damage().then(|| formats::replay::salvage(&text));
            let replay =
                salvaged.flatten().ok_or_else(|| StoreError::Replay(path.clone(), error))?;
            match self.keep_aside(&path, &read) {
                // If this fails, it is salvaged again the next time.
                Ok(()) => drop(self.write_replay(game, &replay)),
                Err(_) => self.note_damage(&path, None),
            }
            Ok(replay)
        })
    }
}

fn read_file(path: &Path) -> io::Result<Sieved> {
    Sieved::read(&File::open(path)?, FileKind::Replay)
}
