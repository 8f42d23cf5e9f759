//! Taking over the games that earlier runs left.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::data_dir::{reading, refuse_newer, writing};
use super::journal::{DIR, EXTENSION, is_at};
use super::{Journal, Note, Store, StoreError};
use crate::formats::{self, salvage};
use crate::game::{Action, Game};

impl Store {
    /// Hands over each game that no running copy has, the one saved last first, and returns why
    /// others could not be. A journal that `take` drops is free again.
    pub fn offer_left_games(&mut self, mut take: impl FnMut(Journal, Game)) -> Vec<StoreError> {
        // Or a copy that starts at the same moment would miss the games that we only look at.
        let _lock = self.lock();
        let journals = match self.journals() {
            Ok(journals) => journals,
            Err(error) => return vec![error],
        };
        let offer = |path: PathBuf| {
            self.claim(&path)
                .map(|claimed| claimed.map(|(journal, game)| take(journal, game)))
                .err()
        };
        journals.into_iter().filter_map(offer).collect()
    }

    fn journals(&mut self) -> Result<Vec<PathBuf>, StoreError> {
        let dir = self.path(DIR)?;
        let entries = reading(&dir, || fs::read_dir(&dir))?.into_iter().flatten().flatten();
        let mut files: Vec<_> = (entries.map(|entry| entry.path()))
            .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
            .filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)))
            .collect();
        files.sort();
        if let Some(&(latest, _)) = files.last() {
            self.clock.pass(latest);
        }
        Ok(files.into_iter().rev().map(|(_, path)| path).collect())
    }

    /// `None` if a running copy has it, or if nothing in it could be read.
    fn claim(&mut self, path: &Path) -> Result<Option<(Journal, Game)>, StoreError> {
        let Some(file) = reading(path, || lock_if_free(path))?.flatten() else { return Ok(None) };
        let bytes = reading(path, || formats::read(file.as_file()))?.unwrap_or_default();
        let (text, garbled) = formats::decode(&bytes);
        refuse_newer(path, &text)?;

        let Some((mut journal, mut game, sound)) = Journal::parse(path, &text) else {
            self.keep_aside(path, &bytes)?;
            return writing(path, || fs::remove_file(path)).map(|()| None);
        };
        // A power cut can take a game's last moves and leave its result.
        let has_ended = game.first_outcome().is_none()
            && !journal.has(&Note::Recorded)
            && self.replay_path(journal.id)?.exists();
        if has_ended {
            salvage::act(&mut game, 0, Action::Disclose).ok();
            [Note::Ranked, Note::Recorded].into_iter().for_each(|note| journal.note(note));
        }
        // An editor may have saved it in another encoding, or without its last line end.
        let is_plain = text.as_bytes() == bytes && text.ends_with('\n');
        journal.hold(path, file, sound && is_plain && !has_ended);
        if garbled || !sound {
            self.keep_aside(path, &bytes)?;
            // If this fails, the next save says so.
            journal.write_whole(self, &game).ok();
        }
        Ok(Some((journal, game)))
    }
}

fn lock_if_free(path: &Path) -> io::Result<Option<Handle>> {
    // Windows locks no file that is open only to append.
    let file = Handle::from_file(File::options().read(true).append(true).open(path)?)?;
    match file.as_file().try_lock() {
        // Its owner may have deleted it between our opening and our locking.
        Ok(()) => Ok(Some(file).filter(|file| is_at(file, path))),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
