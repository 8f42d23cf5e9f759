//! Every game's first result, appended a line at a time, so that finishing a game costs the same
//! however many came before.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::data_dir::{reading, version, write_atomically, writing};
use super::{DataDir, FileKind, GameId, Name, Notice, Played, StoreError, Unknown, migrations};
use crate::formats;
use crate::formats::records::{self, Entry};

const KIND: FileKind = FileKind::History;
/// How much of the end is read to append: the latest few games.
const TAIL_BYTES: u64 = 4096;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    version: u64,
}

/// A line that amends an earlier one.
#[derive(Serialize, Deserialize)]
enum Amendment {
    Renamed(GameId, Name),
}

#[derive(Default)]
struct Loaded {
    games: Vec<Played>,
    /// The lines that this release does not know.
    unknown: String,
    /// The file's bytes, if they were damaged.
    damaged: Option<Vec<u8>>,
    is_stale: bool,
}

impl DataDir {
    /// Does nothing if the game is among the latest already, as after a crash. Returns the bytes of
    /// the file that its line takes.
    pub(super) fn add_to_history(&self, played: &Played) -> Result<Range<u64>, StoreError> {
        self.append(&records::line(played), |tail| {
            tail.contains(&format!("game:\"{}\"", played.game))
        })
    }

    pub(super) fn rename_in_history(&self, game: GameId, name: Name) -> Result<(), StoreError> {
        self.append(&records::line(&Amendment::Renamed(game, name)), |_| false).map(drop)
    }

    /// Oldest first, by date.
    pub fn read_history(&self) -> Result<Vec<Played>, StoreError> {
        let path = self.path(KIND)?;
        let mut loaded = self.load_history(&path)?;
        // What looks like damage may only be that another copy is in the middle of a line.
        match loaded.is_stale.then(|| self.lock().and_then(|_lock| self.rewrite_history(&path))) {
            Some(Ok(games)) => loaded.games = games,
            _ if loaded.damaged.is_some() => self.note_damage(&path, None),
            _ => {}
        }
        loaded.games.sort_by_key(|played| played.date);
        Ok(loaded.games)
    }

    fn append(&self, line: &str, has_it: impl Fn(&str) -> bool) -> Result<Range<u64>, StoreError> {
        let (path, _lock) = (self.path(KIND)?, self.lock()?);
        // Not under an older header, nor to half a line, nor to the UTF-16 that an editor may have saved.
        let tail = match reading(&path, || tail_if_plain(&path))?.flatten() {
            Some(tail) => tail,
            None => self.rewrite_history(&path)?.iter().map(records::line).collect(),
        };
        if has_it(&tail) {
            return Ok(0..0);
        }
        writing(&path, || {
            let mut file = File::options().append(true).open(&path)?;
            let length = file.metadata()?.len();
            let written = file.write_all(line.as_bytes());
            if written.is_err() {
                // A disk that fills takes half a line, which would later pass for damage.
                File::options().write(true).open(&path)?.set_len(length)?;
            }
            written.and_then(|()| file.sync_data()).map(|()| length..length + line.len() as u64)
        })
    }

    /// In today's format, after keeping a copy of any damage. The lock must be held.
    fn rewrite_history(&self, path: &Path) -> Result<Vec<Played>, StoreError> {
        let Loaded { games, unknown, damaged, .. } = self.load_history(path)?;
        if let Some(bytes) = damaged {
            self.keep_aside(path, &bytes)?;
        }
        let lines = [header()].into_iter().chain(games.iter().map(records::line)).chain([unknown]);
        write_atomically(path, lines.collect::<String>().as_bytes()).map(|()| games)
    }

    /// Each game once.
    fn load_history(&self, path: &Path) -> Result<Loaded, StoreError> {
        let Some(bytes) = reading(path, || std::fs::read(path))? else {
            return Ok(Loaded::default());
        };
        let (text, mut is_damaged) = formats::decode(&bytes);
        let version = version(KIND, path, &text)?;
        let (mut loaded, mut places, mut has_header) = (Loaded::default(), HashMap::new(), false);
        for entry in records::entries::<Header, Played, Amendment>(&text) {
            match entry {
                Entry::Header(_) => has_header = true,
                Entry::Record(played) => {
                    if *places.entry(played.game).or_insert(loaded.games.len())
                        == loaded.games.len()
                    {
                        loaded.games.push(played);
                    }
                }
                Entry::Note(Amendment::Renamed(game, name)) => {
                    if let Some(&place) = places.get(&game) {
                        loaded.games[place].player = name;
                    }
                }
                Entry::Unknown(record, name) => {
                    if loaded.unknown.is_empty() {
                        let line = records::line_number(&text, record);
                        self.tell(Notice::Unknown(Unknown { file: path.to_owned(), line, name }));
                    }
                    loaded.unknown.extend([record, "\n"]);
                }
                Entry::Damaged => is_damaged = true,
            }
        }
        migrations::history(&mut loaded.games, version, self);
        let damaged = (is_damaged || !has_header).then_some(bytes);
        Ok(Loaded { is_stale: damaged.is_some() || version < KIND.version(), damaged, ..loaded })
    }
}

fn header() -> String {
    records::line(&Header { version: KIND.version() })
}

/// The last lines, if the file begins and ends as this release writes it.
fn tail_if_plain(path: &Path) -> io::Result<Option<String>> {
    let (mut file, header) = (File::open(path)?, header());
    let (mut head, mut tail) = (Vec::new(), Vec::with_capacity(TAIL_BYTES as usize + 1));
    Read::by_ref(&mut file).take(header.len() as u64).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
    file.read_to_end(&mut tail)?;
    let is_plain = head == header.as_bytes() && tail.ends_with(b"\n");
    Ok(is_plain.then(|| formats::decode(&tail).0.into_owned()))
}
