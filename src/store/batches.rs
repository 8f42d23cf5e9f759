//! Past imports: listing them, taking one back, and keeping the records in step with them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::data_dir::writing;
use super::imported::Guest;
use super::imported_losses::losses_path;
use super::{Batch, DataDir, FileKind, Leaderboard, List, Name, Score, StoreError, Table};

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedPlayer {
    pub name: Name,
    pub games: usize,
    /// Whether their games count in the records and figures.
    pub counts: bool,
}

/// The right to change the imports. It is not the directory's lock, so games can end meanwhile.
pub(super) struct ImportLock {
    _file: File,
    /// It stands while the records lag behind the packs, so that a kill is noticed.
    marker: PathBuf,
    /// What an earlier holder left undone is still undone.
    is_behind: bool,
}

impl ImportLock {
    pub fn mark_records_stale(&self) -> Result<(), StoreError> {
        writing(&self.marker, || File::create(&self.marker).map(drop))
    }

    pub fn mark_records_fresh(&self) -> Result<(), StoreError> {
        if self.is_behind { Ok(()) } else { removing(&self.marker, fs::remove_file(&self.marker)) }
    }
}

impl DataDir {
    pub fn imports(&self) -> Result<Imports, StoreError> {
        let past = self.packs()?.into_iter().rev().map(|pack| PastImport {
            batch: pack.batch,
            games: pack.games().count(),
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
    /// pushed out come back.
    pub fn take_back(&self, batch: Batch) -> Result<Option<usize>, StoreError> {
        let lock = self.lock_imports()?;
        let Some(pack) = self.packs()?.into_iter().find(|pack| pack.batch == batch) else {
            return Ok(None);
        };
        let leaderboard = self.read::<Leaderboard>()?;
        let scores = leaderboard.all().filter(|score| score.origin.batch() == Some(batch));
        let tables: HashSet<_> = scores.map(|score| score.table).collect();
        lock.mark_records_stale()?;
        self.remove_pack(&pack.path)?;
        self.rank_again(&lock, |table| tables.contains(table))?;
        Ok(Some(pack.games().count()))
    }

    /// Whether the imported games of players of these names count, now and in later imports.
    pub fn count_players(&self, names: &[Name], counts: bool) -> Result<(), StoreError> {
        if names.is_empty() {
            return Ok(());
        }
        let (lock, guests) = (self.lock_imports()?, self.guests()?);
        let changed: HashSet<_> =
            names.iter().filter(|&it| guests.contains(it) == counts).collect();
        let results = self.imported_results()?;
        let wins = results.iter().filter(|played| played.won && changed.contains(&played.player));
        let tables: HashSet<_> = wins.map(|played| played.table).collect();
        lock.mark_records_stale()?;
        self.update(None, |guests: &mut List<Guest>| {
            guests.0.retain(|guest| !changed.contains(&guest.0));
            guests.0.extend(changed.iter().filter(|_| !counts).map(|&name| Guest(name.clone())));
        })?;
        self.rank_again(&lock, |table| tables.contains(table))
    }

    /// Brings the records up to date if a kill or a full disk kept an import from doing so.
    pub fn finish_imports(&self) -> Result<(), StoreError> {
        if self.stale_marker()?.exists() { self.try_lock_imports().map(drop) } else { Ok(()) }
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
        let mut lock = ImportLock { _file: file, marker: self.stale_marker()?, is_behind: false };
        if lock.marker.exists() {
            // On a full disk this fails, and taking an import back is the way to make room.
            lock.is_behind = self.report(self.rank_again(&lock, |_| true)).is_none();
        }
        Ok(Some(lock))
    }

    fn stale_marker(&self) -> Result<PathBuf, StoreError> {
        Ok(self.path(FileKind::Import)?.join("unranked"))
    }

    /// The pack goes last: all else can be made from it again.
    fn remove_pack(&self, pack: &Path) -> Result<(), StoreError> {
        let (unpacked, losses) = (pack.with_extension(""), losses_path(pack));
        removing(&unpacked, fs::remove_dir_all(&unpacked))?;
        removing(&losses, fs::remove_file(&losses))?;
        removing(pack, fs::remove_file(pack))
    }

    /// Works out the imported records of some tables anew. Only the write holds the directory's lock.
    fn rank_again(
        &self,
        lock: &ImportLock,
        is_stale: impl Fn(&Table) -> bool,
    ) -> Result<(), StoreError> {
        let (results, mut best) = (self.imported_results()?, Leaderboard::default());
        best.add(results.iter().filter(|played| is_stale(&played.table)).filter_map(Score::of));
        self.update(None, |leaderboard: &mut Leaderboard| {
            leaderboard.remove(|score| !score.origin.is_own() && is_stale(&score.table));
            leaderboard.add(best.all().cloned());
        })?;
        lock.mark_records_fresh()
    }
}

/// What is not there is as good as removed.
fn removing(path: &Path, removed: io::Result<()>) -> Result<(), StoreError> {
    match removed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => writing(path, || other),
    }
}
