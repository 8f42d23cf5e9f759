//! Merges a backup or another data directory into this one. The other one is only read.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::files::RecordingError;
use crate::stats::GameId;
use crate::store::data_dir::{read_file, write_atomically};
use crate::store::settings::SETTINGS_FILE;
use crate::store::{DataDir, Notice, StoreError};

/// The outcome of a merge.
#[derive(Default)]
pub struct Merged {
    pub added: usize,
    pub known: usize,
    /// How many wins were hidden or added as hidden, because the other computer had cleared them.
    pub cleared: usize,
    /// The finished games whose journals a running instance holds.
    pub held: Vec<GameId>,

    /// The files that couldn't be used in full, by their paths inside the backup or directory.
    pub faults: Vec<(PathBuf, RecordingError)>,
}

impl DataDir {
    /// Merges a backup or a data directory. The caller must hold the import lock, which also
    /// protects the temporary files. The inner error says why a zip file was refused.
    pub(super) fn merge(
        &self,
        source: &Path,
    ) -> Result<Result<Merged, RecordingError>, StoreError> {
        if source.is_dir() {
            return self.merge_directory(source).map(Ok);
        }
        let folder = self.path(".unzipped")?;
        // An interrupted merge may have left this folder behind.
        fs::remove_dir_all(&folder).ok();
        let merged = self.unzip(source, &folder).and_then(|unzipped| match unzipped {
            Ok(skipped) => self.merge_directory(&folder).map(|mut merged| {
                merged.faults.extend(
                    skipped.into_iter().map(|file| (file, RecordingError::DamagedInBackup)),
                );
                Ok(merged)
            }),
            Err(refusal) => Ok(Err(refusal)),
        });
        fs::remove_dir_all(&folder).ok();
        merged
    }

    fn merge_directory(&self, folder: &Path) -> Result<Merged, StoreError> {
        let source = self.source(folder);
        let games = |dir: &Self| -> Result<(HashSet<GameId>, usize), StoreError> {
            let history = dir.read_history()?;
            let cleared = history.games().filter(|played| played.cleared).count();
            Ok((history.games().map(|played| played.game).collect(), cleared))
        };
        let ((before, cleared_before), theirs) = (games(self)?, games(&source)?.0.len());
        self.copy_history(&source, ".merging")?;
        let (after, cleared) = games(self)?;
        let (held, cleared) =
            (self.disclose_journals(&after)?, cleared.saturating_sub(cleared_before));

        self.copy_journals(&source, &after)?;
        // Settings are specific to a computer, so they're only copied if there are none here yet.
        let settings = self.path(SETTINGS_FILE)?;
        if let Ok(Some(bytes)) = read_file(&source.path(SETTINGS_FILE)?)
            && let Ok(_lock) = self.locked()
            && !settings.exists()
        {
            write_atomically(&settings, &bytes)?;
        }

        let (added, root) = (after.difference(&before).count(), source.dir()?);
        let fault = |notice: Notice| {
            let file = notice.file()?.strip_prefix(root).ok()?.to_owned();
            match notice {
                // Lines that this release doesn't know have been copied as they are.
                Notice::Unknown(_) => None,
                Notice::Error(StoreError::Newer(_)) => Some((file, RecordingError::Newer)),
                _ => Some((file, RecordingError::PartlyDamaged)),
            }
        };
        let mut faults: Vec<_> = source.take_notices().into_iter().filter_map(fault).collect();
        faults.sort_by(|one, other| one.0.cmp(&other.0));
        faults.dedup_by(|one, other| one.0 == other.0);
        Ok(Merged { added, known: theirs.saturating_sub(added), cleared, held, faults })
    }
}
