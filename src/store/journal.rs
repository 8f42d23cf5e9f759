//! The log of a game that may still go on: a header, then a line for each event.
//!
//! The copy of the game that plays it holds its file locked, so no two copies resume the same game,
//! and a crash frees it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use same_file::Handle;
use serde::{Deserialize, Serialize};

use super::data_dir::{VERSION, writing};
use super::{GameId, Name, Store, StoreError};
use crate::formats::record::{StoredEvent, StoredSetup};
use crate::formats::ron_lines;
use crate::formats::salvage::{self, Salvaged};
use crate::game::{Action, Event, Game};

pub(super) const DIR: &str = "games";
pub(super) const EXTENSION: &str = "log";

pub struct Journal {
    pub id: GameId,
    /// What the mines are to be laid from, where the player chose it.
    pub seed: Option<u64>,
    /// The day whose daily board this is.
    pub daily: Option<Date>,
    notes: Vec<Note>,
    path: Option<PathBuf>,
    /// Held, for its lock, even while it cannot be written.
    file: Option<Handle>,
    /// The lines that the file lacks. `None` where it has to be written whole.
    unsaved: Option<String>,
}

/// What a journal records beside the game's events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// Who reached the game's first result, and when.
    Finished {
        name: Name,
        date: Timestamp,
    },
    /// That result is on the leaderboard, if it earned that.
    Ranked,
    /// That result is in the history, and its replay is kept.
    Recorded,
    /// The game counts as an attempt at its daily board.
    Attempted,
    /// A new game took this one's place.
    Replaced,
    BroughtBack,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    version: u32,
    game: GameId,
    setup: StoredSetup,
    seed: Option<u64>,
    daily: Option<Date>,
}

impl Journal {
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            id: GameId::random(),
            seed,
            daily: None,
            notes: Vec::new(),
            path: None,
            file: None,
            unsaved: None,
        }
    }

    pub fn has(&self, note: &Note) -> bool {
        self.notes.contains(note)
    }

    pub fn finished(&self) -> Option<(&Name, Timestamp)> {
        self.notes.iter().find_map(|note| match note {
            Note::Finished { name, date } => Some((name, *date)),
            _ => None,
        })
    }

    pub fn record(&mut self, event: &Event) {
        if let Some(unsaved) = &mut self.unsaved {
            *unsaved += &ron_lines::line(&StoredEvent::from(event));
        }
    }

    pub fn note(&mut self, note: Note) {
        if let Some(unsaved) = &mut self.unsaved {
            *unsaved += &ron_lines::line(&note);
        }
        match note {
            Note::BroughtBack => self.notes.retain(|note| *note != Note::Replaced),
            _ => self.notes.push(note),
        }
    }

    /// Brings the file up to date. It is not flushed to the disk: what the system has been handed
    /// survives a crash of the game, and a click must not wait for a disk.
    pub fn save(&mut self, store: &Store, game: &Game) -> Result<(), StoreError> {
        match (&self.path, &mut self.file, self.unsaved.take()) {
            // Writing to a file that has vanished, or been replaced, would succeed and keep nothing.
            (Some(path), Some(file), Some(lines)) if is_at(file, path) => {
                if !lines.is_empty() {
                    writing(path, || file.as_file_mut().write_all(lines.as_bytes()))?;
                    stamp(file.as_file(), store);
                }
                self.unsaved = Some(String::new());
                Ok(())
            }
            (path, ..) => {
                // Between the old file and the new, a copy that is starting could claim the game.
                let _lock = path.as_ref().map(|_| store.lock()).transpose()?;
                self.write_whole(store, game)
            }
        }
    }

    /// Deletes the file. False if it is still there.
    pub fn discard(&mut self) -> bool {
        self.path.take_if(|path| fs::remove_file(&path).is_ok() || !path.exists());
        self.file.take_if(|_| self.path.is_none());
        self.path.is_none()
    }

    pub(super) fn write_whole(&mut self, store: &Store, game: &Game) -> Result<(), StoreError> {
        let dir = store.path(DIR)?;
        // Locked and filled before it gets its name, so that no other copy can claim it.
        writing(&dir, || {
            fs::create_dir_all(&dir)?;
            let mut draft = tempfile::NamedTempFile::new_in(&dir)?;
            draft.as_file().lock()?;
            draft.write_all(self.text(game).as_bytes())?;
            stamp(draft.as_file(), store);
            if self.path.is_some() {
                // Or a power cut could leave an empty file in the place of a good one.
                draft.as_file().sync_data()?;
            }
            // Windows replaces no file that is open, so there the old one is let go.
            self.file.take_if(|_| cfg!(windows));
            let named = || dir.join(self.id.to_string()).with_extension(EXTENSION);
            self.file =
                Some(Handle::from_file(draft.persist(self.path.get_or_insert_with(named))?)?);
            self.unsaved = Some(String::new());
            Ok(())
        })
    }

    fn text(&self, game: &Game) -> String {
        let header = Header {
            version: VERSION,
            game: self.id,
            setup: game.setup().into(),
            seed: self.seed,
            daily: self.daily,
        };
        let mut text = ron_lines::line(&header);
        text.extend(game.events().iter().map(|event| ron_lines::line(&StoredEvent::from(event))));
        text.extend(self.notes.iter().map(ron_lines::line));
        text
    }

    /// Goes on in a file that has been locked. One that cannot be appended to is written anew at the next save.
    pub(super) fn hold(&mut self, path: &Path, file: Handle, appendable: bool) {
        (self.path, self.file) = (Some(path.to_owned()), Some(file));
        self.unsaved = appendable.then(String::new);
    }

    /// The journal and its game, and whether every line was sound.
    pub(super) fn parse(path: &Path, text: &str) -> Option<(Self, Game, bool)> {
        let named = || path.file_stem()?.to_str()?.to_owned().try_into().ok();
        let mut journal = Self { id: named().unwrap_or_else(GameId::random), ..Self::new(None) };
        let (mut setup, mut events, mut titled) = (None, Vec::new(), false);
        for line in ron_lines::records(text) {
            if let Ok(event) = ron::from_str::<StoredEvent>(line) {
                events.push(event.restore().ok());
            } else if let Ok(note) = ron::from_str(line) {
                journal.note(note);
            } else if let Some(header) =
                ron::from_str::<Header>(line).ok().filter(|_| setup.is_none())
            {
                (journal.id, journal.seed, journal.daily) =
                    (header.game, header.seed, header.daily);
                setup = header.setup.restore().ok();
                // What stands above the header was no move.
                titled |= events.extract_if(.., |event| event.is_none()).count() > 0;
            } else if !events.ends_with(&[None, None]) {
                // Two in a row say as much as a million.
                events.push(None);
            }
        }
        // A move is shown only once its line is whole. Any other loss is of something that the player saw.
        let torn = !text.ends_with('\n') && events.last() == Some(&None);
        let Salvaged { mut game, gaps } = salvage::game(setup, events, false)?;
        if gaps > usize::from(torn) {
            salvage::act(&mut game, 0, Action::Disclose).ok();
        }
        Some((journal, game, gaps == 0 && !titled))
    }
}

/// Whether the path still names this very file.
pub(super) fn is_at(file: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|named| named == *file)
}

/// If this fails, the system's own time stands.
fn stamp(file: &File, store: &Store) {
    file.set_modified(store.clock.now()).ok();
}
