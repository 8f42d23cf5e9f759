//! Every game's first result, appended a line at a time, so that finishing a game costs the same
//! however many came before.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::data_dir::{reading, version, write_atomically, writing};
use super::sieve::Sieved;
use super::{
    Attempt, DataDir, FileKind, Forfeit, GameId, History, Line, List, Name, Notice, Played,
    StoreError, Unknown, migrations,
};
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

/// The lines that are no finished game.
#[derive(Serialize, Deserialize)]
enum Note {
    Renamed(GameId, Name),
    Forfeit(Forfeit),
}

#[derive(Default)]
struct ParsedHistory {
    lines: Vec<Line>,
    /// The lines that this release does not know.
    unknown: String,
    /// What was read, if the file is damaged.
    damaged: Option<Sieved>,
    is_stale: bool,
}

impl DataDir {
    /// Does nothing if the game is among the latest already, as after a crash. Returns the bytes of
    /// the file that its line takes.
    pub(super) fn add_to_history(&self, played: &Played) -> Result<Range<u64>, StoreError> {
        // A forfeit names its game too, but not at the start of its line.
        self.append(&records::line(played), Some(format!("\n(game:\"{}\"", played.game)))
    }

    pub(super) fn forfeit_in_history(&self, forfeit: &Forfeit) -> Result<(), StoreError> {
        self.append(&records::line(&Note::Forfeit(forfeit.clone())), None).map(drop)
    }

    pub(super) fn rename_in_history(&self, game: GameId, name: Name) -> Result<(), StoreError> {
        self.append(&records::line(&Note::Renamed(game, name)), None).map(drop)
    }

    /// Imported games too, whose results are stored with their replays.
    pub fn read_history(&self) -> Result<History, StoreError> {
        let mut history = self.read_own_history()?;
        let attempts = self.peek::<List<Attempt>>().unwrap_or_default();
        let dailies: HashSet<_> = attempts.0.iter().map(|attempt| attempt.game).collect();
        for line in &mut history.lines {
            if let Line::Played(played) = line {
                played.daily = dailies.contains(&played.game);
            }
        }
        history.lines.extend(self.imported_results()?.into_iter().map(Line::Played));
        history.lines.sort_by_cached_key(Line::date);
        Ok(history)
    }

    /// How many games have been finished here since then. It reads no further back than it must.
    pub fn games_since(&self, start: Timestamp) -> Option<usize> {
        let mut file = File::open(self.path(KIND).ok()?).ok()?;
        let (length, mut wanted) = (file.metadata().ok()?.len(), 4 * TAIL_BYTES);
        loop {
            let mut tail = Vec::new();
            file.seek(SeekFrom::Start(length.saturating_sub(wanted))).ok()?;
            file.read_to_end(&mut tail).ok()?;
            let text = formats::decode(&tail).0;
            let dates: Vec<_> = records::entries::<Header, Played, Note>(&text)
                .filter_map(|entry| {
                    if let Entry::Record(played) = entry { Some(played.date) } else { None }
                })
                .collect();
            let count = dates.iter().filter(|&&date| date >= start).count();
            let is_junk = !KIND.signs().iter().any(|sign| text.contains(sign));
            if count < dates.len() || wanted >= length || is_junk {
                return Some(count);
            }
            self.check_cancel().ok()?;
            wanted *= 4;
        }
    }

    pub(super) fn read_own_history(&self) -> Result<History, StoreError> {
        let path = self.path(KIND)?;
        let mut loaded = self.load_history(&path)?;
        // What looks like damage may only be that another copy is in the middle of a line.
        match loaded.is_stale.then(|| self.lock().and_then(|_lock| self.rewrite_history(&path))) {
            Some(Ok((lines, _))) => loaded.lines = lines,
            Some(Err(StoreError::Cancelled)) => return Err(StoreError::Cancelled),
            _ if loaded.damaged.is_some() => self.note_damage(&path, None),
            _ => {}
        }
        loaded.lines.sort_by_key(Line::date);
        Ok(History { lines: loaded.lines })
    }

    fn append(&self, line: &str, unless: Option<String>) -> Result<Range<u64>, StoreError> {
        let (path, _lock) = (self.path(KIND)?, self.lock()?);
        // Not under an older header, nor to half a line, nor to the UTF-16 that an editor may have saved.
        let tail = match reading(&path, || tail_if_plain(&path))?.flatten() {
            Some(tail) => tail,
            None => self.rewrite_history(&path)?.1,
        };
        if unless.is_some_and(|known| tail.contains(&known)) {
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
    fn rewrite_history(&self, path: &Path) -> Result<(Vec<Line>, String), StoreError> {
        let ParsedHistory { lines, unknown, damaged, .. } = self.load_history(path)?;
        if let Some(read) = damaged {
            self.keep_aside(path, &read)?;
        }
        let written = |line: &Line| match line {
            Line::Played(played) => records::line(played),
            Line::Forfeit(forfeit) => records::line(&Note::Forfeit(forfeit.clone())),
        };
        let text: String =
            [header()].into_iter().chain(lines.iter().map(written)).chain([unknown]).collect();
        write_atomically(path, text.as_bytes()).map(|()| (lines, text))
    }

    /// What can be read, as it stands in the file, with nothing mended or migrated.
    pub(super) fn peek_history(&self) -> Option<History> {
        Some(History { lines: self.parse_history(&self.path(KIND).ok()?).ok()?.0.lines })
    }

    fn load_history(&self, path: &Path) -> Result<ParsedHistory, StoreError> {
        let (mut loaded, version) = self.parse_history(path)?;
        migrations::history(&mut loaded.lines, version, self).map(|()| loaded)
    }

    /// Each game once, and the file's version.
    fn parse_history(&self, path: &Path) -> Result<(ParsedHistory, u64), StoreError> {
        let Some(read) = reading(path, || Sieved::read(&File::open(path)?, KIND))? else {
            return Ok((ParsedHistory::default(), KIND.version()));
        };
        let (text, mut is_damaged) = read.text();
        let version = version(KIND, path, &text)?;
        let (mut loaded, mut places, mut has_header) =
            (ParsedHistory::default(), HashMap::new(), false);
        let mut forfeited = HashSet::new();
        for entry in records::entries::<Header, Played, Note>(&text) {
            self.check_cancel()?;
            let next = loaded.lines.len();
            match entry {
                Entry::Header(_) => has_header = true,
                Entry::Record(played) if *places.entry(played.game).or_insert(next) == next => {
                    loaded.lines.push(Line::Played(played))
                }
                Entry::Note(Note::Forfeit(forfeit)) if forfeited.insert(forfeit.game) => {
                    loaded.lines.push(Line::Forfeit(forfeit))
                }
                Entry::Record(_) | Entry::Note(Note::Forfeit(_)) => {}
                Entry::Note(Note::Renamed(game, name)) => {
                    if let Some(Line::Played(played)) =
                        places.get(&game).map(|&place| &mut loaded.lines[place])
                    {
                        played.player = name;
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
        let damaged = (is_damaged || !has_header).then_some(read);
        let is_stale = damaged.is_some() || version < KIND.version();
        Ok((ParsedHistory { is_stale, damaged, ..loaded }, version))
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
