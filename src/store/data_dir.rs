//! The directory itself: where it is, its lock, and what is done about files that cannot be used.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::sieve::Sieved;
use super::steady_clock::SteadyClock;
use super::{Damage, FileKind, Notice, StoreError};
use crate::formats::{self, records};
use crate::solver::Cancel;

/// A clone is the same directory for another thread, and what it finds wrong is told with the rest.
#[derive(Clone)]
pub struct DataDir {
    /// `None` where the system has no home directory to offer.
    dir: Option<PathBuf>,
    notices: Arc<Mutex<Vec<Notice>>>,
    /// How long this thread may wait for the lock or a long write. `None` is for ever.
    pub(super) timeout: Option<Duration>,
    cancel: Option<Cancel>,
    pub(super) clock: SteadyClock,
}

impl DataDir {
    /// This directory, or the user's own. Nothing is created until it is needed.
    pub fn new(dir: Option<&Path>) -> Self {
        let dir = match dir {
            Some(dir) => std::path::absolute(dir).ok(),
            None => directories::ProjectDirs::from("", "", "Minesweeper")
                .map(|dirs| dirs.data_dir().to_owned()),
        };
        Self {
            dir,
            notices: Arc::default(),
            timeout: None,
            cancel: None,
            clock: SteadyClock::new(),
        }
    }

    /// For a thread that draws: what would take longer is put off, as [`StoreError::Busy`].
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// For a job, which may wait, and whose reading ends once it is cancelled.
    pub fn in_background(&self, cancel: Option<Cancel>) -> Self {
        Self { timeout: None, cancel, ..self.clone() }
    }

    pub(super) fn check_cancel(&self) -> Result<(), StoreError> {
        if self.cancel.as_ref().is_some_and(Cancel::is_set) {
            Err(StoreError::Cancelled)
        } else {
            Ok(())
        }
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn tell(&self, notice: Notice) {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner).push(notice);
    }

    /// The value, or `None` once the player has been told why not. Being busy is no news.
    pub(super) fn report<T>(&self, outcome: Result<T, StoreError>) -> Option<T> {
        match outcome {
            Ok(value) => return Some(value),
            Err(StoreError::Busy) => {}
            Err(error) => self.tell(Notice::Error(error)),
        }
        None
    }

    pub(crate) fn dir(&self) -> Result<&Path, StoreError> {
        self.dir.as_deref().ok_or(StoreError::NoDirectory)
    }

    pub(super) fn path(&self, kind: FileKind) -> Result<PathBuf, StoreError> {
        Ok(self.dir()?.join(kind.name()))
    }

    /// The files of a kind that has a folder.
    pub(super) fn list(&self, kind: FileKind, extension: &str) -> Result<Vec<PathBuf>, StoreError> {
        let dir = self.path(kind)?;
        let entries = reading(&dir, || fs::read_dir(&dir))?.into_iter().flatten().flatten();
        let paths = entries.map(|entry| entry.path());
        Ok(paths.filter(|path| path.extension().is_some_and(|end| end == extension)).collect())
    }

    /// Keeps other copies of the game from changing the shared files until the result is dropped.
    ///
    /// The lock has a file of its own, because an atomic write replaces the file that it writes.
    pub(super) fn lock(&self) -> Result<File, StoreError> {
        let dir = self.dir()?;
        let file = writing(dir, || {
            fs::create_dir_all(dir)?;
            File::options().create(true).truncate(false).write(true).open(dir.join(".lock"))
        })?;
        let Some(deadline) = self.timeout.map(|timeout| Instant::now() + timeout) else {
            return writing(dir, || file.lock()).map(|()| file);
        };
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return writing(dir, || Err(error)),
                Err(TryLockError::WouldBlock) if Instant::now() >= deadline => {
                    return Err(StoreError::Busy);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    /// Keeps a damaged file beside itself, under a name that no other copy has. Mending can fail
    /// after that and be tried again, so a copy of the same bytes is made once.
    pub(super) fn keep_aside(&self, file: &Path, read: &Sieved) -> Result<(), StoreError> {
        let copy = match read.is_partial.then(|| link_aside(file)) {
            Some(Ok(link)) => link,
            // Some file systems have no links.
            Some(Err(_)) => copy_aside(file, &writing(file, || fs::read(file))?)?,
            None => copy_aside(file, &read.bytes)?,
        };
        self.note_damage(file, Some(copy));
        Ok(())
    }

    /// The text of all the copies that were kept of a file.
    pub(super) fn damaged_copies(&self, kind: FileKind) -> String {
        let Ok(file) = self.path(kind) else { return String::new() };
        let read = |copy| Sieved::by_signs(&File::open(copy)?, kind.signs());
        let copies = copy_names(&file).map_while(|copy| read(copy).ok());
        copies.map(|copy| copy.text().0.into_owned()).collect()
    }

    /// No `copy` is for a file that could be neither copied nor mended.
    pub(super) fn note_damage(&self, file: &Path, copy: Option<PathBuf>) {
        self.tell(Notice::Damaged(Damage { file: file.to_owned(), copy }));
    }
}

fn copy_names(file: &Path) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(|number| file.with_added_extension(format!("damaged-{number}")))
}

/// That of the copy which `is_same`, or else a free one.
fn copy_name(file: &Path, is_same: impl Fn(&Path) -> bool) -> PathBuf {
    copy_names(file).find(|copy| !copy.exists() || is_same(copy)).expect("the names do not end")
}

fn copy_aside(file: &Path, bytes: &[u8]) -> Result<PathBuf, StoreError> {
    let copy = copy_name(file, |copy| {
        copy.metadata().is_ok_and(|kept| kept.len() == bytes.len() as u64)
            && fs::read(copy).is_ok_and(|kept| kept == bytes)
    });
    if !copy.exists() {
        write_atomically(&copy, bytes)?;
    }
    Ok(copy)
}

/// It takes no time and no room, and unlike a move it leaves the file until that is replaced.
fn link_aside(file: &Path) -> io::Result<PathBuf> {
    let link = copy_name(file, |link| same_file::is_same_file(file, link).unwrap_or(false));
    if !link.exists() {
        let target = if file.is_symlink() { file.canonicalize()? } else { file.to_owned() };
        fs::hard_link(target, &link)?;
    }
    Ok(link)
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

/// The format version of a file's text. One that is above ours is refused, whatever else it holds.
pub(super) fn version(kind: FileKind, path: &Path, text: &str) -> Result<u64, StoreError> {
    match records::version(text) {
        Some(version) if version > kind.version() => Err(StoreError::Newer(path.to_owned())),
        version => Ok(version.unwrap_or(kind.version())),
    }
}
