//! The log of a game that may still go on: a header, then a line for each event.
//!
//! The copy of the game that plays it holds its file locked, so no two copies resume the same game,
//! and a crash frees it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::data_dir::{VERSION, reading, record_lines, refuse_newer, ron_line, writing};
use super::{GameId, Store, Trouble};
use crate::formats::{
    self,
    record::{StoredEvent, StoredSetup},
};
use crate::game::{Event, Game};

const DIR: &str = "games";
const EXTENSION: &str = "log";

pub struct Journal {
    pub id: GameId,
    /// What the mines are to be laid from, where the player chose it.
    pub seed: Option<u64>,
    filed: bool,
    replaced: bool,
    /// Absent until the first save and after a failed one; the next save then writes the whole game.
    file: Option<(PathBuf, File)>,
    unsaved: String,
}

/// What a journal records beside the game's events.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Note {
    /// The game's first result is in the history, and on the leaderboard if it earned that.
    Filed,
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
}

impl Journal {
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            id: GameId::random(),
            seed,
            filed: false,
            replaced: false,
            file: None,
            unsaved: String::new(),
        }
    }

    pub fn is_filed(&self) -> bool {
        self.filed
    }

    pub fn is_replaced(&self) -> bool {
        self.replaced
    }

    pub fn record(&mut self, event: &Event) {
        if self.file.is_some() {
            self.unsaved += &ron_line(&StoredEvent::from(event));
        }
    }

    pub fn note(&mut self, note: Note) {
        match note {
            Note::Filed => self.filed = true,
            Note::Replaced => self.replaced = true,
            Note::BroughtBack => self.replaced = false,
        }
        if self.file.is_some() {
            self.unsaved += &ron_line(&note);
        }
    }

    /// Brings the file up to date. It is not flushed to the disk: what the system has been handed
    /// survives a crash of the game, and a click must not wait for a disk.
    pub fn save(&mut self, store: &Store, game: &Game) -> Result<(), Trouble> {
        let unsaved = std::mem::take(&mut self.unsaved);
        // Writing to a file whose directory has vanished would succeed, and keep nothing.
        self.file = Some(match self.file.take().filter(|(path, _)| path.exists()) {
            Some((path, mut file)) => {
                writing(&path, || file.write_all(unsaved.as_bytes()))?;
                (path, file)
            }
            None => self.write_whole(store, game)?,
        });
        Ok(())
    }

    /// Deletes the file. One that stays behind is harmless: it is read, and dropped, at a later start.
    pub fn discard(&mut self) {
        if let Some((path, _lock)) = self.file.take() {
            fs::remove_file(path).ok();
        }
    }

    fn write_whole(&self, store: &Store, game: &Game) -> Result<(PathBuf, File), Trouble> {
        let header =
            Header { version: VERSION, game: self.id, setup: game.setup().into(), seed: self.seed };
        let mut text = ron_line(&header);
        text.extend(game.events().iter().map(|event| ron_line(&StoredEvent::from(event))));
        text.extend(self.filed.then(|| ron_line(&Note::Filed)));
        text.extend(self.replaced.then(|| ron_line(&Note::Replaced)));

        let dir = store.path(DIR)?;
        let path = dir.join(self.id.to_string()).with_extension(EXTENSION);
        // Locked and filled before it gets its name, so that no other copy can claim it.
        let file = writing(&dir, || {
            fs::create_dir_all(&dir)?;
            let mut draft = tempfile::NamedTempFile::new_in(&dir)?;
            draft.as_file().lock()?;
            draft.write_all(text.as_bytes())?;
            Ok(draft.persist(&path)?)
        })?;
        Ok((path, file))
    }

    /// The journal and its game, and whether every line was sound.
    fn parse(text: &str) -> Option<(Self, Game, bool)> {
        let mut lines = record_lines(text);
        let header: Header = ron::from_str(lines.next()?).ok()?;
        let mut journal = Self { id: header.game, ..Self::new(header.seed) };
        let mut game = Game::new(header.setup.restore().ok()?);
        let mut sound = true;
        for line in lines {
            if let Ok(note) = ron::from_str(line) {
                journal.note(note);
            } else {
                let event =
                    ron::from_str::<StoredEvent>(line).ok().and_then(|event| event.restore().ok());
                sound &= event.is_some_and(|event| game.apply(event).is_ok());
            }
        }
        Some((journal, game, sound))
    }
}

impl Store {
    /// The journals' files, the one written last first.
    pub fn journals(&self) -> Result<Vec<(SystemTime, PathBuf)>, Trouble> {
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
        files.sort_by(|a, b| b.cmp(a));
        Ok(files)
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

        let parsed = Journal::parse(&text);
        if garbled || !parsed.as_ref().is_some_and(|&(_, _, sound)| sound) {
            self.keep_aside(path, &bytes)?;
            writing(path, || fs::remove_file(path))?;
            drop(file);
            let Some((mut journal, game, _)) = parsed else { return Ok(None) };
            journal.save(self, &game)?;
            return Ok(Some((journal, game)));
        }
        Ok(parsed.map(|(mut journal, game, _)| {
            journal.file = Some((path.to_owned(), file));
            if !bytes.ends_with(b"\n") {
                journal.unsaved.push('\n');
            }
            (journal, game)
        }))
    }
}
