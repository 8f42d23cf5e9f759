//! Every game's first result, appended a line at a time, so that finishing a game costs the same
//! however many came before.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::data_dir::{
    VERSION, reading, record_lines, refuse_newer, ron_line, write_atomically, writing,
};
use super::{GameId, LATEST_KEPT, Name, Store, Table, Trouble};
use crate::formats::{
    self,
    record::{StoredBoard, StoredClicks},
};
use crate::input::Clicks;
use crate::review;

const FILE: &str = "history.log";
/// How much of either end is read to append: the header, and the latest few games.
const END_BYTES: u64 = 4096;
/// Old replays are let go each time that the history has grown by this much.
const BATCH_BYTES: u64 = 8192;
/// More games than such a batch can hold.
const BATCH: usize = 64;
/// More than a game's line can take.
const LINE_BYTES: u64 = 640;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub game: GameId,
    pub table: Table,
    pub won: bool,
    pub ranked: bool,
    pub time_ms: u64,
    pub date: Timestamp,
    pub player: Name,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: Clicks,
    /// `None` for a win, and for a loss that could not be judged.
    pub loss: Option<Loss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Forced,
    Mistake,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayed {
    game: GameId,
    board: StoredBoard,
    won: bool,
    ranked: bool,
    time_ms: u64,
    date: Timestamp,
    player: Name,
    bbbv: u32,
    bbbv_solved: u32,
    clicks: StoredClicks,
    loss: Option<Loss>,
}

impl Played {
    pub fn speed(&self) -> Option<f64> {
        review::speed(self.bbbv_solved, self.time_ms)
    }

    fn line(&self) -> String {
        let Self {
            game,
            table,
            won,
            ranked,
            time_ms,
            date,
            player,
            bbbv,
            bbbv_solved,
            clicks,
            loss,
        } = self.clone();
        let (board, clicks) = (StoredBoard::new(table.spec, table.mode), clicks.into());
        ron_line(&StoredPlayed {
            game,
            board,
            won,
            ranked,
            time_ms,
            date,
            player,
            bbbv,
            bbbv_solved,
            clicks,
            loss,
        })
    }

    fn parse(line: &str) -> Option<Self> {
        let StoredPlayed {
            game,
            board,
            won,
            ranked,
            time_ms,
            date,
            player,
            bbbv,
            bbbv_solved,
            clicks,
            loss,
        } = ron::from_str(line).ok()?;
        let ((spec, mode), clicks) = (board.restore().ok()?, clicks.into());
        Some(Self {
            game,
            table: Table { spec, mode },
            won,
            ranked,
            time_ms,
            date,
            player,
            bbbv,
            bbbv_solved,
            clicks,
            loss,
        })
    }
}

impl Store {
    /// Does nothing if the game is among the latest already, as after a crash.
    pub fn add_to_history(&mut self, played: &Played) -> Result<(), Trouble> {
        self.append(played)?;
        let aged = self.just_aged(played.line().len() as u64);
        self.release_replays(aged.unwrap_or_default());
        Ok(())
    }

    fn append(&mut self, played: &Played) -> Result<(), Trouble> {
        let path = self.path(FILE)?;
        let _lock = self.lock()?;
        let ends = reading(&path, || ends(&path))?;
        // Appending to UTF-16, which an editor may have saved, would garble it.
        let is_plain = |(head, tail): &(String, String)| {
            record_lines(head).next().is_some_and(is_header) && tail.ends_with('\n')
        };
        let Some((head, tail)) = ends.filter(is_plain) else {
            let mut history = self.mend_history(&path)?;
            history.retain(|earlier| earlier.game != played.game);
            history.push(played.clone());
            return write_history(&path, &history);
        };
        refuse_newer(&path, record_lines(&head).next().unwrap_or_default())?;
        if tail.contains(&played.game.to_string()) {
            return Ok(());
        }
        writing(&path, || {
            let mut file = File::options().append(true).open(&path)?;
            file.write_all(played.line().as_bytes())?;
            file.sync_data()
        })
    }

    /// Oldest first.
    pub fn read_history(&mut self) -> Result<Vec<Played>, Trouble> {
        let path = self.path(FILE)?;
        let (history, damaged) = load(&path)?;
        if damaged.is_none() {
            return Ok(history);
        }
        // It may only be that another copy is in the middle of a line.
        Ok(self.lock().and_then(|_lock| self.mend_history(&path)).unwrap_or_else(|_| {
            self.note_unmended(path);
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
        let aged = record_lines(&tail).rev().skip(LATEST_KEPT).take(BATCH);
        Some(aged.filter_map(Played::parse).map(|played| played.game).collect())
    }

    /// The sound records, after keeping a copy if there are others. The lock must be held.
    fn mend_history(&mut self, path: &Path) -> Result<Vec<Played>, Trouble> {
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
fn load(path: &Path) -> Result<(Vec<Played>, Option<Vec<u8>>), Trouble> {
    let Some(bytes) = reading(path, || std::fs::read(path))? else { return Ok((Vec::new(), None)) };
    let (text, garbled) = formats::decode(&bytes);
    let mut lines = record_lines(&text).peekable();
    refuse_newer(path, lines.peek().unwrap_or(&""))?;
    let mut sound = lines.next_if(|line| is_header(line)).is_some() && !garbled;
    let mut seen = HashSet::new();
    let mut history = Vec::new();
    for played in lines.map(Played::parse) {
        sound &= played.is_some();
        history.extend(played.filter(|played| seen.insert(played.game)));
    }
    Ok((history, (!sound).then_some(bytes)))
}

fn write_history(path: &Path, history: &[Played]) -> Result<(), Trouble> {
    let mut text = ron_line(&Header { version: VERSION });
    text.extend(history.iter().map(Played::line));
    write_atomically(path, text.as_bytes())
}
