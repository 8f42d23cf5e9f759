//! Every game's first result, appended a line at a time, so that finishing a game costs the same
//! however many came before.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::data_dir::{VERSION, refuse_newer, ron_line, writing};
use super::{GameId, Store, Table, Trouble};
use crate::formats::{self, record::StoredBoard};

const FILE: &str = "history.log";

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub game: GameId,
    pub table: Table,
    pub won: bool,
    pub ranked: bool,
    pub time_ms: u64,
    pub date: Timestamp,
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
}

impl Store {
    pub fn append_history(&mut self, played: &Played) -> Result<(), Trouble> {
        let path = self.path(FILE)?;
        let _lock = self.lock()?;
        let mut file =
            writing(&path, || File::options().read(true).append(true).create(true).open(&path))?;
        let mut first_line = Vec::new();
        writing(&path, || BufReader::new((&file).take(4096)).read_until(b'\n', &mut first_line))?;
        refuse_newer(&path, &formats::decode(&first_line).0)?;

        let &Played { game, table, won, ranked, time_ms, date } = played;
        let board = StoredBoard::new(table.spec, table.mode);
        let line = ron_line(&StoredPlayed { game, board, won, ranked, time_ms, date });
        writing(&path, || {
            let lead = if first_line.is_empty() {
                ron_line(&Header { version: VERSION })
            } else {
                // A torn last record must not swallow this one.
                let mut last = [0];
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
                if last == *b"\n" { "" } else { "\n" }.to_owned()
            };
            file.write_all((lead + &line).as_bytes())?;
            file.sync_data()
        })
    }
}
