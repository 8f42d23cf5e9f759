//! The directory itself: where it is, its lock, and what is done about files that cannot be used.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::steady_clock::SteadyClock;
use super::{Damage, Notice, StoreError};
use crate::formats::{self, ron_lines};

/// The format version that this release writes into every file.
pub(super) const VERSION: u32 = 1;

pub struct Store {
    /// `None` where the system has no home directory to offer.
    dir: Option<PathBuf>,
    damage: Vec<Damage>,
    pub(super) clock: SteadyClock,
}

impl Store {
    /// The store in `dir`, or in the user's data directory. Nothing is created until it is needed.
    pub fn new(dir: Option<&Path>) -> Self {
        let dir = match dir {
            Some(dir) => std::path::absolute(dir).ok(),
            None => directories::ProjectDirs::from("", "", "Minesweeper")
                .map(|dirs| dirs.data_dir().to_owned()),
        };
        Self { dir, damage: Vec::new(), clock: SteadyClock::new() }
    }

    /// The same directory, for another thread.
    pub fn another(&self) -> Self {
        Self { dir: self.dir.clone(), damage: Vec::new(), clock: self.clock }
    }

    /// The damage found since this was last called.
    pub fn take_damage(&mut self) -> impl Iterator<Item = Notice> {
        self.damage.drain(..).map(Notice::Damaged)
    }

    pub fn dir(&self) -> Result<&Path, StoreError> {
        self.dir.as_deref().ok_or(StoreError::NoDirectory)
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.dir()?.join(name))
    }

    /// Keeps other copies of the game from changing the shared files until the result is dropped.
    ///
    /// The lock has a file of its own, because an atomic write replaces the file that it writes.
    pub fn lock(&self) -> Result<File, StoreError> {
        let dir = self.dir()?;
        writing(dir, || {
            fs::create_dir_all(dir)?;
            let file =
                File::options().create(true).truncate(false).write(true).open(dir.join(".lock"))?;
            file.lock()?;
            Ok(file)
        })
    }

    /// Copies a damaged file's bytes beside it, under a name that no other copy has. Mending can
    /// fail after that and be tried again, so a copy of the same bytes is made once.
    pub(super) fn keep_aside(&mut self, file: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let is_same = |copy: &Path| fs::read(copy).is_ok_and(|kept| kept == bytes);
        let mut names = copy_names(file);
        let copy =
            names.find(|copy| !copy.exists() || is_same(copy)).expect("the names do not end");
        if !copy.exists() {
            write_atomically(&copy, bytes)?;
        }
        self.note_damage(file, Some(copy));
        Ok(())
    }

    /// The text of all the copies that were kept of a file.
    pub(super) fn damaged_copies(&self, name: &str) -> String {
        let Ok(file) = self.path(name) else { return String::new() };
        let copies = copy_names(&file).map_while(|copy| fs::read(copy).ok());
        copies.map(|bytes| formats::decode(&bytes).0.into_owned()).collect()
    }

    /// No `copy` is for a file that could be neither copied nor mended.
    pub(super) fn note_damage(&mut self, file: &Path, copy: Option<PathBuf>) {
        self.damage.push(Damage { file: file.to_owned(), copy });
    }
}

fn copy_names(file: &Path) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(|number| file.with_added_extension(format!("damaged-{number}")))
}

pub(super) fn writing<T>(
    path: &Path,
    work: impl FnOnce() -> io::Result<T>,
) -> Result<T, StoreError> {
    work().map_err(|error| StoreError::Write(path.to_owned(), error))
}

/// `None` where there is no such file.
pub(super) fn reading<T>(
    path: &Path,
    work: impl FnOnce() -> io::Result<T>,
) -> Result<Option<T>, StoreError> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match work() {
        Ok(value) => Ok(Some(value)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(StoreError::Read(path.to_owned(), error)),
    }
}

pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    writing(path, || formats::write_atomically(path, bytes))
}

/// Refuses a file whose format version is above ours, whatever else it holds.
pub(super) fn refuse_newer(path: &Path, text: &str) -> Result<(), StoreError> {
    if ron_lines::version(text) > Some(VERSION.into()) {
        Err(StoreError::Newer(path.to_owned()))
    } else {
        Ok(())
    }
}
