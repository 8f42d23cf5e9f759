use std::io;
use std::path::PathBuf;

use crate::formats::ContentError;

/// Something about the stored data that the player should know.
#[derive(Debug)]
pub enum Notice {
    Damaged(Damage),
    /// It stays in its file, and the rest of the file is in use.
    Unknown(Unknown),
    Error(StoreError),
    /// The leaderboard was damaged, and has been rebuilt from the history.
    Rebuilt {
        file: PathBuf,
        copy: PathBuf,
    },
    /// Files went missing from this directory while the game ran.
    Vanished(PathBuf),
    /// What could not be saved has been.
    SavingAgain,
}

impl Notice {
    /// The file that is damaged or can't be understood, if that is what the notice is about.
    pub(super) fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::Damaged(Damage { file, .. })
            | Self::Unknown(Unknown { file, .. })
            | Self::Error(StoreError::Newer(file) | StoreError::DamagedImport(file)) => Some(file),
            _ => None,
        }
    }
}

/// A file that was only partly readable, and where its untouched copy is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub file: PathBuf,
    /// `None` where nothing could be written, so that the file itself is untouched.
    pub copy: Option<PathBuf>,
}

/// A field or a variant that this release does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    pub file: PathBuf,
    pub line: usize,
    pub name: String,
}

/// Why something could not be read or saved.
#[derive(Debug)]
pub enum StoreError {
    NoDirectory,
    /// Another copy of the game, or a long write of our own, has the files just now.
    Busy,
    /// The work was no longer wanted.
    Cancelled,
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// The file is from a newer release, and is left alone.
    Newer(PathBuf),
    /// A game would go otherwise without it, so its file is left alone.
    Unknown(Unknown),
    /// An import's pack, some of whose games cannot be read.
    DamagedImport(PathBuf),
    /// A pack of the player's own replays, in which the wanted one can't be read.
    DamagedReplay(PathBuf),
    /// The game has no replay, because an earlier release deleted it.
    NoReplay,
    /// A replay that was unpacked, but can't be played.
    Replay(PathBuf, ContentError),
}
