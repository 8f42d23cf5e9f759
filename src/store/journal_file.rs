//! A journal's file. The copy of the game that plays it holds it locked, so no two copies resume the
//! same game, and a crash frees it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;

use super::data_dir::{reading, version, writing};
use super::journal::{Journal, Parsed};
use super::sieve::Sieved;
use super::{DataDir, FileKind, GameId, SavedGame, StoreError};

const KIND: FileKind = FileKind::Journal;
const EXTENSION: &str = "log";

pub struct JournalFile {
    pub journal: Journal,
    name: PathBuf,
    /// Held, for its lock, even while it cannot be written.
    file: Option<Handle>,
    /// How much of the journal's text is stored.
    written: usize,
    /// Whether the file is just that text, so that the rest can be added.
    is_appendable: bool,
}

/// A game that no other copy can take now.
pub struct Claimed {
    pub(super) file: JournalFile,
    pub(super) saved: SavedGame,
}

impl JournalFile {
    pub fn new(saved: &SavedGame) -> Self {
        let name = file_name(saved.id);
        Self { journal: Journal::new(saved), name, file: None, written: 0, is_appendable: false }
    }

    pub fn is_saved(&self) -> bool {
        self.written == self.journal.text.len()
    }

    /// Brings the file up to date. It is not flushed to the disk: what the system has been handed
    /// survives a crash of the game, and a click must not wait for a disk.
    pub fn save(&mut self, dir: &DataDir) -> Result<(), StoreError> {
        let (path, is_saved) = (dir.path(KIND)?.join(&self.name), self.is_saved());
        // Writing to a file that has vanished, or been replaced, would succeed and keep nothing.
        match self.file.as_mut().filter(|file| is_at(file, &path)) {
            Some(_) if is_saved => Ok(()),
            Some(file) if std::mem::take(&mut self.is_appendable) => {
                let lines = &self.journal.text[self.written..];
                writing(&path, || file.as_file_mut().write_all(lines.as_bytes()))?;
                stamp(file.as_file(), dir);
                (self.written, self.is_appendable) = (self.journal.text.len(), true);
                Ok(())
            }
            _ => {
                // Between the old file and the new, a copy that is starting could claim the game.
                let _lock = (self.written > 0).then(|| dir.lock()).transpose()?;
                self.write_whole(dir)
            }
        }
    }

    /// One that will not go is found finished at the next start, and tried again.
    pub fn delete(&self, dir: &DataDir) {
        dir.path(KIND).map(|folder| fs::remove_file(folder.join(&self.name))).ok();
    }

    fn write_whole(&mut self, dir: &DataDir) -> Result<(), StoreError> {
        let folder = dir.path(KIND)?;
        // Locked and filled before it gets its name, so that no other copy can claim it.
        writing(&folder, || {
            fs::create_dir_all(&folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
            draft.as_file().lock()?;
            draft.write_all(self.journal.text.as_bytes())?;
            stamp(draft.as_file(), dir);
            if self.written > 0 {
                // Or a power cut could leave an empty file in the place of a good one.
                draft.as_file().sync_data()?;
            }
            // Windows replaces no file that is open, so there the old one is let go.
            self.file.take_if(|_| cfg!(windows));
            self.file = Some(Handle::from_file(draft.persist(folder.join(&self.name))?)?);
            (self.written, self.is_appendable) = (self.journal.text.len(), true);
            Ok(())
        })
    }
}

impl DataDir {
    pub(super) fn journal_path(&self, game: GameId) -> Result<PathBuf, StoreError> {
        Ok(self.path(KIND)?.join(file_name(game)))
    }

    /// The one saved last first.
    pub(super) fn journals(&mut self) -> Result<Vec<(SystemTime, PathBuf)>, StoreError> {
        let dated = |path: PathBuf| Some((path.metadata().ok()?.modified().ok()?, path));
        let mut files: Vec<_> = self.list(KIND, EXTENSION)?.into_iter().filter_map(dated).collect();
        files.sort();
        if let Some(&(latest, _)) = files.last() {
            self.clock.pass(latest);
        }
        files.reverse();
        Ok(files)
    }

    /// `None` if a running copy has it, or if nothing in it could be read. The lock must be held.
    pub(super) fn claim(&self, path: &Path) -> Result<Option<Claimed>, StoreError> {
        let Some((file, is_writable)) = reading(path, || lock_if_free(path))?.flatten() else {
            return Ok(None);
        };
        let read = reading(path, || Sieved::read(file.as_file(), KIND))?.unwrap_or_default();
        let (text, garbled) = read.text();
        let is_current = version(KIND, path, &text)? == KIND.version();
        let mut parsed = Parsed::new(path, &text)?;
        let Some(saved) = parsed.game(path) else {
            self.keep_aside(path, &read)?;
            return writing(path, || fs::remove_file(path)).map(|()| None);
        };
        let is_damaged = garbled || parsed.is_damaged;
        // An editor may have saved it in another encoding, or without its last line end.
        let is_appendable = is_writable
            && is_current
            && !is_damaged
            && text.as_bytes() == read.bytes
            && text.ends_with('\n');
        let journal = parsed.into_journal(&saved, is_appendable.then_some(&text));
        let (name, written) = (path.file_name().unwrap_or_default().into(), journal.text.len());
        let mut claimed = JournalFile { journal, name, file: Some(file), written, is_appendable };
        if is_damaged {
            match self.keep_aside(path, &read) {
                // If this fails, the next save says so.
                Ok(()) => drop(claimed.write_whole(self)),
                Err(_) if !is_writable => self.note_damage(path, None),
                // Saving the game would replace the only copy of the damaged file.
                Err(error) => return Err(error),
            }
        }
        Ok(Some(Claimed { file: claimed, saved }))
    }
}

fn file_name(game: GameId) -> PathBuf {
    Path::new(&game.to_string()).with_extension(EXTENSION)
}

/// The file, and whether it can be written. A game on a read-only disk can still be played.
fn lock_if_free(path: &Path) -> io::Result<Option<(Handle, bool)>> {
    // Windows locks no file that is open only to append.
    let writable = File::options().read(true).append(true).open(path);
    let is_writable = writable.is_ok();
    let file = Handle::from_file(writable.or_else(|_| File::open(path))?)?;
    match file.as_file().try_lock() {
        // Its owner may have deleted it between our opening and our locking.
        Ok(()) => Ok(is_at(&file, path).then_some((file, is_writable))),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Whether the path still names this very file.
fn is_at(file: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|named| named == *file)
}

/// If this fails, the system's own time stands.
fn stamp(file: &File, dir: &DataDir) {
    file.set_modified(dir.clock.now()).ok();
}
