//! Past imports: listing them, taking one back, and keeping the records in step with them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::data_dir::writing;
use super::document::Record;
use super::imported::Guest;
use super::imported_losses::losses_path;
use super::pack::TAKEN_BACK;
use super::shared_games::{copy_shared, count_unshared, known_path};
use super::{Batch, DataDir, FileKind, Leaderboard, List, Name, Played, Score, StoreError, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imports {
    /// The latest first.
    pub past: Vec<PastImport>,
    /// Whoever has the most games first.
    pub players: Vec<ImportedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastImport {
    pub batch: Batch,
    pub date: Option<Timestamp>,
    /// The names of the files and folders that were chosen.
    pub sources: Vec<String>,
    pub games: usize,
    /// How many of them no other import asked for. They go if it is taken back.
    pub unshared: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedPlayer {
    pub name: Name,
    pub games: usize,
    /// Whether their games count in the records and figures.
    pub counts: bool,
}

/// A table that was cleared, and the latest import whose wins stay out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cleared {
    #[serde(rename = "board")]
    pub table: Table,
    pub import: Batch,
}

impl Record for Cleared {
    const KIND: FileKind = FileKind::Cleared;
}

/// The right to change the imports. It is not the directory's lock, so games can end meanwhile.
pub(super) struct ImportLock {
    _file: File,
    /// It stands while the records lag behind the packs, so that a kill is noticed.
    marker: PathBuf,
}

impl ImportLock {
    pub fn mark_records_stale(&self) -> Result<(), StoreError> {
        create_empty(&self.marker)
    }
}

impl DataDir {
    pub fn imports(&self) -> Result<Imports, StoreError> {
        let packs = self.packs()?;
        let unshared = count_unshared(&packs)?;
        let past = packs.into_iter().zip(unshared).rev().map(|(pack, unshared)| PastImport {
            batch: pack.batch,
            games: pack.games().count(),
            unshared,
            date: pack.header.as_ref().map(|header| header.date),
            sources: pack.header.map(|header| header.sources).unwrap_or_default(),
        });
        let mut players = HashMap::new();
        for played in self.imported_results()? {
            *players.entry((played.player, played.origin.is_players())).or_insert(0) += 1;
        }
        let player = |((name, counts), games)| ImportedPlayer { name, games, counts };
        let mut players: Vec<_> = players.into_iter().map(player).collect();
        players.sort_by(|a, b| (b.games, a.name.as_str()).cmp(&(a.games, b.name.as_str())));
        Ok(Imports { past: past.collect(), players })
    }

    /// Returns how many games went, or `None` if there is no such import. The records that it
    /// pushed out come back, and the games that another import asked for too become that one's.
    pub fn take_back(&self, batch: Batch) -> Result<Option<usize>, StoreError> {
        let lock = self.lock_imports()?;
        let mut packs = self.packs()?;
        let Some(index) = packs.iter().position(|pack| pack.batch == batch) else {
            return Ok(None);
        };
        let (unshared, pack) = (count_unshared(&packs)?[index], packs.remove(index));
        lock.mark_records_stale()?;
        copy_shared(&pack, &packs)?;
        self.remove_pack(&pack.path)?;
        self.rank_imports(&lock)?;
        Ok(Some(unshared))
    }

    /// Whether the imported games of players of these names count, now and in later imports.
    pub fn count_players(&self, names: &[Name], counts: bool) -> Result<(), StoreError> {
        if names.is_empty() {
            return Ok(());
        }
        let (lock, guests) = (self.lock_imports()?, self.guests()?);
        let changed: HashSet<_> =
            names.iter().filter(|&it| guests.contains(it) == counts).collect();
        lock.mark_records_stale()?;
        self.update(None, |guests: &mut List<Guest>| {
            guests.0.retain(|guest| !changed.contains(&guest.0));
            guests.0.extend(changed.iter().filter(|_| !counts).map(|&name| Guest(name.clone())));
        })?;
        self.rank_imports(&lock)
    }

    /// Brings the records up to date if a kill or a full disk kept an import from doing so, or if
    /// their file was found missing or damaged. Returns whether they may have changed.
    pub fn finish_imports(&self) -> Result<bool, StoreError> {
        Ok(self.stale_marker()?.exists() && self.try_lock_imports()?.is_some())
    }

    /// Leaves [`Self::finish_imports`] to do it, since it takes long.
    pub(super) fn rank_imports_later(&self) -> Result<(), StoreError> {
        if self.batches()?.is_empty() { Ok(()) } else { create_empty(&self.stale_marker()?) }
    }

    /// Waits for another copy's import.
    pub(super) fn lock_imports(&self) -> Result<ImportLock, StoreError> {
        loop {
            self.check_cancel()?;
            match self.try_lock_imports()? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(Duration::from_millis(50)),
            }
        }
    }

    /// Finishes whatever the last holder left undone.
    fn try_lock_imports(&self) -> Result<Option<ImportLock>, StoreError> {
        let folder = self.path(FileKind::Import)?;
        let file = writing(&folder, || {
            fs::create_dir_all(&folder)?;
            let file = File::create(folder.join(".lock"))?;
            match file.try_lock() {
                Ok(()) => Ok(Some(file)),
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(error)) => Err(error),
            }
        })?;
        let Some(file) = file else { return Ok(None) };
        let lock = ImportLock { _file: file, marker: self.stale_marker()? };
        if lock.marker.exists() {
            // On a full disk this fails, and taking an import back is the way to make room.
            self.report(self.rank_imports(&lock));
        }
        Ok(Some(lock))
    }

    fn stale_marker(&self) -> Result<PathBuf, StoreError> {
        Ok(self.path(FileKind::Import)?.join("unranked"))
    }

    /// The pack goes after all that can be made from it again.
    fn remove_pack(&self, pack: &Path) -> Result<(), StoreError> {
        let unpacked = pack.with_extension("");
        removing(&unpacked, fs::remove_dir_all(&unpacked))?;
        create_empty(&pack.with_extension(TAKEN_BACK))?;
        [losses_path(pack), pack.to_owned(), known_path(pack)]
            .iter()
            .try_for_each(|file| removing(file, fs::remove_file(file)))
    }

    /// Works out the imported records anew. Only the write holds the directory's lock.
    pub(super) fn rank_imports(&self, lock: &ImportLock) -> Result<(), StoreError> {
        let cleared = self.read::<List<Cleared>>()?.0;
        let is_cleared = |played: &Played| {
            cleared
                .iter()
                .any(|it| it.table == played.table && played.origin.batch() <= Some(it.import))
        };
        let wins = self.imported_results_where(|played| played.won && !is_cleared(played))?;
        let mut best = Leaderboard::default();
        best.add(wins.iter().filter_map(Score::of));
        // The file is written even if it is empty, so that it is not taken for lost.
        self.update(Some(&Leaderboard::default()), |leaderboard| {
            leaderboard.remove(|score| !score.origin.is_own());
            leaderboard.add(best.all().cloned());
        })?;
        removing(&lock.marker, fs::remove_file(&lock.marker))
    }
}

fn create_empty(path: &Path) -> Result<(), StoreError> {
    writing(path, || File::create(path).map(drop))
}

/// What is not there is as good as removed.
fn removing(path: &Path, removed: io::Result<()>) -> Result<(), StoreError> {
    match removed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => writing(path, || other),
    }
}
