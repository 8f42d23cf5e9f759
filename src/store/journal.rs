//! The log of a game that may still go on: a header, then a line for each event.
//!
//! The copy of the game that plays it holds its file locked, so no two copies resume the same game,
//! and a crash frees it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::data_dir::{VERSION, reading, record_lines, refuse_newer, ron_line, writing};
use super::{GameId, Name, Store, Trouble};
use crate::formats::{
    self,
    record::{StoredEvent, StoredSetup},
};
use crate::game::{Action, Event, Game};

const DIR: &str = "games";
const EXTENSION: &str = "log";

pub struct Journal {
    pub id: GameId,
    /// What the mines are to be laid from, where the player chose it.
    pub seed: Option<u64>,
    /// The day whose daily board this is.
    pub daily: Option<Date>,
    notes: Vec<Note>,
    path: Option<PathBuf>,
    /// Held, for its lock, even while it cannot be written.
    file: Option<File>,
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
            *unsaved += &ron_line(&StoredEvent::from(event));
        }
    }

    pub fn note(&mut self, note: Note) {
        if let Some(unsaved) = &mut self.unsaved {
            *unsaved += &ron_line(&note);
        }
        match note {
            Note::BroughtBack => self.notes.retain(|note| *note != Note::Replaced),
            _ => self.notes.push(note),
        }
    }

    /// Brings the file up to date. It is not flushed to the disk: what the system has been handed
    /// survives a crash of the game, and a click must not wait for a disk.
    pub fn save(&mut self, store: &Store, game: &Game) -> Result<(), Trouble> {
        match (&self.path, &mut self.file, self.unsaved.take()) {
            // Writing to a file whose directory has vanished would succeed, and keep nothing.
            (Some(path), Some(file), Some(lines)) if path.exists() => {
                writing(path, || file.write_all(lines.as_bytes()))?
            }
            _ => self.write_whole(store, game)?,
        }
        self.unsaved = Some(String::new());
        Ok(())
    }

    /// Deletes the file. False if it is still there.
    pub fn discard(&mut self) -> bool {
        self.path.take_if(|path| fs::remove_file(&path).is_ok() || !path.exists());
        self.file.take_if(|_| self.path.is_none());
        self.path.is_none()
    }

    fn write_whole(&mut self, store: &Store, game: &Game) -> Result<(), Trouble> {
        let header = Header {
            version: VERSION,
            game: self.id,
            setup: game.setup().into(),
            seed: self.seed,
            daily: self.daily,
        };
        let mut text = ron_line(&header);
        text.extend(game.events().iter().map(|event| ron_line(&StoredEvent::from(event))));
        text.extend(self.notes.iter().map(ron_line));

        let dir = store.path(DIR)?;
        // Locked and filled before it gets its name, so that no other copy can claim it.
        writing(&dir, || {
            fs::create_dir_all(&dir)?;
            let mut draft = tempfile::NamedTempFile::new_in(&dir)?;
            draft.as_file().lock()?;
            draft.write_all(text.as_bytes())?;
            // Windows replaces no file that is open, so the old one is let go only now.
            self.file = None;
            let named = || dir.join(self.id.to_string()).with_extension(EXTENSION);
            self.file = Some(draft.persist(self.path.get_or_insert_with(named))?);
            Ok(())
        })
    }

    /// The journal and its game, and whether every line was sound.
    fn parse(text: &str) -> Option<(Self, Game, bool)> {
        let mut lines = record_lines(text);
        let header: Header = ron::from_str(lines.next()?).ok()?;
        let mut journal = Self { id: header.game, daily: header.daily, ..Self::new(header.seed) };
        let mut game = Game::new(header.setup.restore().ok()?);
        let mut dropped = 0;
        for line in lines {
            if let Ok(note) = ron::from_str(line) {
                journal.note(note);
                continue;
            }
            // Without the event before it, an event would be another move than the one that was made.
            let event = ron::from_str::<StoredEvent>(line).ok().filter(|_| dropped == 0);
            let applied = event.and_then(|event| game.apply(event.restore().ok()?).ok());
            dropped += usize::from(applied.is_none());
        }
        // A move is shown only once its line is whole. Any other loss is of something that the player saw.
        if dropped > usize::from(!text.ends_with('\n')) {
            disclose(&mut game);
        }
        Some((journal, game, dropped == 0))
    }
}

fn disclose(game: &mut Game) {
    game.apply(Event { time_ms: game.time_ms(), action: Action::Disclose }).ok();
}

impl Store {
    /// The journals' files, the one written last first.
    pub fn journals(&self) -> Result<Vec<PathBuf>, Trouble> {
        let dir = self.path(DIR)?;
        let mut files: Vec<(SystemTime, PathBuf)> = reading(&dir, || fs::read_dir(&dir))?
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| {
                entry.path().extension().is_some_and(|extension| extension == EXTENSION)
            })
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort();
        Ok(files.into_iter().rev().map(|(_, path)| path).collect())
    }

    /// Takes over a journal. `None` if a running copy has it, or if nothing in it could be read.
    pub fn claim(&mut self, path: &Path) -> Result<Option<(Journal, Game)>, Trouble> {
        let opened = reading(path, || File::options().read(true).append(true).open(path))?;
        // Its owner may have deleted it between our opening and our locking.
        let Some(file) = opened.filter(|file| file.try_lock().is_ok() && path.exists()) else {
            return Ok(None);
        };
        let bytes = reading(path, || formats::read(&file))?.unwrap_or_default();
        let (text, garbled) = formats::decode(&bytes);
        refuse_newer(path, record_lines(&text).next().unwrap_or_default())?;

        let Some((mut journal, mut game, sound)) = Journal::parse(&text) else {
            self.keep_aside(path, &bytes)?;
            return writing(path, || fs::remove_file(path)).map(|()| None);
        };
        (journal.path, journal.file) = (Some(path.to_owned()), Some(file));
        // A power cut can take a game's last moves and leave its result.
        let has_ended = game.first_outcome().is_none() && self.replay_path(journal.id)?.exists();
        if has_ended {
            disclose(&mut game);
            journal.notes.extend([Note::Ranked, Note::Recorded]);
        }
        if garbled || !sound {
            self.keep_aside(path, &bytes)?;
            // If this fails, the next save says so.
            journal.save(self, &game).ok();
        } else if !has_ended && text.as_bytes() == bytes && text.ends_with('\n') {
            // One that an editor saved in another form is written anew instead.
            journal.unsaved = Some(String::new());
        }
        Ok(Some((journal, game)))
    }
}
