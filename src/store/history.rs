//! Every game's first result, appended a line at a time, so that finishing a game costs the same
//! however many came before.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::data_dir::{VERSION, reading, refuse_newer, write_atomically, writing};
use super::{GameId, LATEST_KEPT, Played, Store, StoreError};
use crate::formats::{self, ron_lines};

const FILE: &str = "history.log";
/// How much of either end is read to append: the header, and the latest few games.
const END_BYTES: u64 = 4096;
/// Old replays are let go each time that the history has grown by this much.
const BATCH_BYTES: u64 = 8192;
/// More games than such a batch can hold.
const BATCH: usize = 64;
/// More than a game's line can take.
const LINE_BYTES: u64 = 640;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

impl Store {
    /// Does nothing if the game is among the latest already, as after a crash. Now and then it
    /// returns a batch of games that are no longer among the latest.
    pub fn add_to_history(&mut self, played: &Played) -> Result<Option<Vec<GameId>>, StoreError> {
        self.append(played)?;
        Ok(self.just_aged(played.line().len() as u64))
    }

    fn append(&mut self, played: &Played) -> Result<(), StoreError> {
        let path = self.path(FILE)?;
        let _lock = self.lock()?;
        let ends = reading(&path, || ends(&path))?;
        // Appending to UTF-16, which an editor may have saved, would garble it.
        let is_plain = |(head, tail): &(String, String)| {
            ron_lines::records(head).next().is_some_and(is_header) && tail.ends_with('\n')
        };
        let Some((head, tail)) = ends.filter(is_plain) else {
            let mut history = self.mend_history(&path)?;
            history.retain(|earlier| earlier.game != played.game);
            history.push(played.clone());
            return write_history(&path, &history);
        };
        refuse_newer(&path, &head)?;
        if tail.contains(&played.game.to_string()) {
            return Ok(());
        }
        writing(&path, || {
            let mut file = File::options().append(true).open(&path)?;
            let length = file.metadata()?.len();
            let written = file.write_all(played.line().as_bytes());
            if written.is_err() {
                // A disk that fills takes half a line, which would later pass for damage.
                File::options().write(true).open(&path)?.set_len(length)?;
            }
            written.and_then(|()| file.sync_data())
        })
    }

    /// Oldest first.
    pub fn read_history(&mut self) -> Result<Vec<Played>, StoreError> {
        let path = self.path(FILE)?;
        let (history, is_damaged) =
            load(&path).map(|(history, bytes)| (history, bytes.is_some()))?;
        if !is_damaged {
            return Ok(history);
        }
        // It may only be that another copy is in the middle of a line.
        Ok(self.lock().and_then(|_lock| self.mend_history(&path)).unwrap_or_else(|_| {
            self.note_damage(&path, None);
            history
        }))
    }

    /// If the last `added` bytes completed a batch, the games that have lately stopped being among the latest.
    fn just_aged(&self, added: u64) -> Option<Vec<GameId>> {
        let mut file = File::open(self.path(FILE).ok()?).ok()?;
        let length =
            Some(file.metadata().ok()?.len()).filter(|length| length % BATCH_BYTES < added)?;
        let wanted = LINE_BYTES * (LATEST_KEPT + BATCH) as u64;
        let tail = read_at(&mut file, length.saturating_sub(wanted), wanted).ok()?;
        let lines: Vec<&str> = ron_lines::records(&tail).collect();
        let aged = lines.into_iter().rev().skip(LATEST_KEPT).take(BATCH);
        Some(aged.filter_map(Played::parse).map(|played| played.game).collect())
    }

    /// The sound records, after keeping a copy if there are others. The lock must be held.
    fn mend_history(&mut self, path: &Path) -> Result<Vec<Played>, StoreError> {
        let (history, damaged) = load(path)?;
        if let Some(bytes) = damaged {
            self.keep_aside(path, &bytes)?;
            write_history(path, &history)?;
        }
        Ok(history)
    }
}

fn is_header(line: &str) -> bool {
    ron::from_str::<Header>(line).is_ok()
}

fn ends(path: &Path) -> io::Result<(String, String)> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((
        read_at(&mut file, 0, END_BYTES)?,
        read_at(&mut file, length.saturating_sub(END_BYTES), END_BYTES)?,
    ))
}

fn read_at(file: &mut File, offset: u64, length: u64) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(length as usize);
    file.seek(SeekFrom::Start(offset))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.into_owned())
}

/// Each game once, and the file's bytes if any of it was damaged.
fn load(path: &Path) -> Result<(Vec<Played>, Option<Vec<u8>>), StoreError> {
    let Some(bytes) = reading(path, || std::fs::read(path))? else { return Ok((Vec::new(), None)) };
    let (text, garbled) = formats::decode(&bytes);
    refuse_newer(path, &text)?;
    let mut lines = ron_lines::records(&text).peekable();
    let mut sound = lines.next_if(|line| is_header(line)).is_some() && !garbled;
    let mut history = Vec::new();
    for line in lines {
        match Played::parse(line) {
            Some(played) => history.push(played),
            None => {
                sound = false;
                history.extend(Played::salvage(line));
            }
        }
    }
    let mut seen = HashSet::new();
    history.retain(|played| seen.insert(played.game));
    Ok((history, (!sound).then_some(bytes)))
}

fn write_history(path: &Path, history: &[Played]) -> Result<(), StoreError> {
    let mut text = ron_lines::line(&Header { version: VERSION });
    text.extend(history.iter().map(Played::line));
    write_atomically(path, text.as_bytes())
}
