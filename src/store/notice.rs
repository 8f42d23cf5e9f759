use std::io;
use std::path::PathBuf;

/// Something about the stored data that the player should know.
#[derive(Debug)]
pub enum Notice {
    Damaged(Damage),
    Trouble(Trouble),
    /// What could not be saved has been.
    SavingAgain,
}

/// A file that was only partly readable, and where its untouched copy is.
#[derive(Debug)]
pub struct Damage {
    pub file: PathBuf,
    /// `None` where nothing could be written, so that the file itself is untouched.
    pub copy: Option<PathBuf>,
}

/// Why something could not be read or saved.
#[derive(Debug)]
pub enum Trouble {
    NoDirectory,
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// The file is from a newer release, and is left alone.
    Newer(PathBuf),
}
