//! Packs of replays. A pack is a one-line RON header followed by compressed blocks of games.
//!
//! Each game played in this program gets its own block. An import's blocks each hold a few dozen
//! replays together with their results, so neither is ever stored without the other.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::facts::ImportId;
use super::log::{FOLDER, VERSION, append_bytes};
use crate::formats::{packed, ron_lines};
use crate::replay::Replay;
use crate::stats::{GameId, GameResult};
use crate::store::data_dir::{file_name, reading, version};
use crate::store::{DataDir, StoreError};

/// The file name prefix for packs of the player's own replays.
pub const OWN: &str = "replays";
/// The file name prefix for an import's pack. The import's id follows it.
pub const IMPORTED: &str = "import-";
/// Begins each block, so that the next one can be found after damage.
const MARK: [u8; 4] = *b"\x89BLK";
/// Blocks of this size compress well and need few fsyncs, but are still quick to decompress when
/// only one replay is needed.
const BLOCK_BYTES: usize = 256 << 10;
/// A valid index is never this long, because even the shortest replay is ten times the size of its
/// index entry.
const MAX_INDEX_BYTES: u32 = BLOCK_BYTES as u32;

/// The index of a block. On disk, a block consists of [`MARK`], the index's length and CRC-32, the
/// index itself, the results and the replays.
#[derive(Serialize, Deserialize)]
struct Index {
    /// Each game's id, and the length of its replay.
    games: Vec<(u64, usize)>,
    results_bytes: u32,
    replays_bytes: u32,
}

pub struct Block {
    /// Each game's id, and the byte range of its replay in the block's decompressed replays.
    pub games: Vec<(GameId, Range<usize>)>,
    /// The checksum of the index. Copies of a block have the same one.
    pub crc: u32,
    start: u64,
    results: Range<u64>,
    replays: Range<u64>,
}

pub struct Pack {
    pub path: PathBuf,
    /// The import that the pack belongs to, or `None` for the player's own replays.
    pub import: Option<ImportId>,
    pub header: String,
    pub blocks: Vec<Block>,
    /// Whether every byte after the header belongs to a block.
    pub is_whole: bool,
}

/// Returns the file name prefix for an import's packs, or for the player's own if given `None`.
pub fn name_start(import: Option<ImportId>) -> String {
    import.map_or_else(|| OWN.to_owned(), |import| format!("{IMPORTED}{:016x}", import.0))
}

impl DataDir {
    pub(in crate::store) fn import_pack(&self, import: ImportId) -> Result<PathBuf, StoreError> {
        Ok(self.path(FOLDER)?.join(name_start(Some(import)) + ".pack"))
    }

    /// Opens the packs whose names begin with `start`. Only their indexes are read.
    pub(super) fn open_packs(&self, start: &str) -> Result<Vec<Pack>, StoreError> {
        let mut packs = Vec::new();
        for path in self.history_files(start, ".pack")? {
            self.check_cancel()?;
            let hex = file_name(&path).strip_prefix(IMPORTED).and_then(|rest| rest.get(..16));
            let import = hex.and_then(|hex| u64::from_str_radix(hex, 16).ok()).map(ImportId);
            let pack = self.unless_newer(Pack::open(path, VERSION))?;
            packs.extend(pack.map(|pack| Pack { import, ..pack }));
        }
        Ok(packs)
    }
}

impl Pack {
    /// Returns `None` if the file has gone since it was listed.
    pub fn open(path: PathBuf, newest_version: u64) -> Result<Option<Self>, StoreError> {
        let read = || {
            let (mut file, mut line) = (BufReader::new(File::open(&path)?), Vec::new());
            file.by_ref().take(ron_lines::MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
            let header = String::from_utf8_lossy(&line).into_owned();
            if ron_lines::version(&header).is_none() {
                file.rewind()?;
            }
            Ok((header, read_blocks(file)?))
        };
        let Some((header, (blocks, is_whole))) = reading(&path, read)? else { return Ok(None) };
        version(newest_version, &path, &header)?;
        Ok(Some(Self { path, import: None, header, blocks, is_whole }))
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.blocks.iter().flat_map(|block| &block.games).map(|&(game, _)| game)
    }

    /// Returns the results in a block, or an empty list if the block is damaged.
    pub fn results(&self, block: &Block) -> Result<Vec<GameResult>, StoreError> {
        let lines = self.unpack(&block.results)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&lines).lines().filter_map(ron_lines::leading).collect())
    }

    /// Returns the block's replays as concatenated MSR bodies, or `None` if the block is damaged.
    pub fn replays(&self, block: &Block) -> Result<Option<Vec<u8>>, StoreError> {
        let fits = |replays: &Vec<u8>| block.games.iter().all(|(_, it)| it.end <= replays.len());
        Ok(self.unpack(&block.replays)?.filter(fits))
    }

    pub fn is_sound(&self, block: &Block) -> Result<bool, StoreError> {
        Ok(self.unpack(&block.results)?.is_some() && self.replays(block)?.is_some())
    }

    /// The block as it is stored, for copying to another pack.
    pub fn bytes(&self, block: &Block) -> Result<Vec<u8>, StoreError> {
        self.read(&(block.start..block.replays.end))
    }

    fn unpack(&self, part: &Range<u64>) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(packed::decompress(&self.read(part)?).ok())
    }

    fn read(&self, part: &Range<u64>) -> Result<Vec<u8>, StoreError> {
        let mut bytes = Vec::with_capacity((part.end - part.start) as usize);
        reading(&self.path, || {
            let mut file = File::open(&self.path)?;
            file.seek(SeekFrom::Start(part.start))?;
            file.take(part.end - part.start).read_to_end(&mut bytes)
        })?;
        Ok(bytes)
    }
}

/// Returns the blocks, and whether they make up the whole file.
fn read_blocks(mut file: BufReader<File>) -> io::Result<(Vec<Block>, bool)> {
    let (mut at, length) = (file.stream_position()?, file.get_ref().metadata()?.len());
    let (mut blocks, mut is_whole, mut searched_to) = (Vec::new(), true, at);
    while at < length {
        match read_block(&mut file, at) {
            Ok(Some(block)) if block.replays.end <= length => {
                file.seek_relative((block.replays.end - block.results.start) as i64)?;
                (searched_to, at) = (at, block.replays.end);
                blocks.push(block);
            }
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
            // A power cut can leave a partial block followed by complete ones, so the search for
            // the next mark starts inside the last block that looked complete.
            _ => {
                is_whole = false;
                let Some(next) = find_mark(&mut file, searched_to + 1)? else { break };
                (searched_to, at) = (next, file.seek(SeekFrom::Start(next))?);
            }
        }
    }
    Ok((blocks, is_whole))
}

fn find_mark(file: &mut BufReader<File>, from: u64) -> io::Result<Option<u64>> {
    file.seek(SeekFrom::Start(from))?;
    let mut last = [0; 4];
    for (byte, end) in file.bytes().zip(from + 1..) {
        last = [last[1], last[2], last[3], byte?];
        if last == MARK {
            return Ok(Some(end - MARK.len() as u64));
        }
    }
    Ok(None)
}

fn read_block(file: &mut impl Read, start: u64) -> io::Result<Option<Block>> {
    let mut words = [[0; 4]; 3];
    file.read_exact(words.as_flattened_mut())?;
    let [_, length, crc] = words.map(u32::from_be_bytes);
    if words[0] != MARK || length > MAX_INDEX_BYTES {
        return Ok(None);
    }
    let mut bytes = vec![0; length as usize];
    file.read_exact(&mut bytes)?;
    let index = postcard::from_bytes::<Index>(&bytes).ok();
    Ok(index.filter(|_| crc32fast::hash(&bytes) == crc).map(|index| {
        let results_at = start + size_of_val(&words) as u64 + u64::from(length);
        let replays_at = results_at + u64::from(index.results_bytes);
        let games = index.games.into_iter().scan(0_usize, |end, (game, length)| {
            let start = std::mem::replace(end, end.saturating_add(length));
            Some((GameId(game), start..*end))
        });
        Block {
            games: games.collect(),
            crc,
            start,
            results: results_at..replays_at,
            replays: replays_at..replays_at + u64::from(index.replays_bytes),
        }
    }))
}

/// A block that is being filled with games before it's written.
#[derive(Default)]
pub struct NewBlock {
    games: Vec<(u64, usize)>,
    results: String,
    replays: Vec<u8>,
}

impl NewBlock {
    /// Creates a block for one of the player's own games. The result is stored separately, in a
    /// log.
    pub fn of_own(game: GameId, replay: &Replay) -> Self {
        let mut block = Self::default();
        block.add_replay(game, replay);
        block
    }

    pub fn add(&mut self, played: &GameResult, replay: &Replay) {
        self.add_replay(played.game, replay);
        self.results += &ron_lines::line(played);
    }

    fn add_replay(&mut self, game: GameId, replay: &Replay) {
        let start = self.replays.len();
        packed::write_body(replay, &mut self.replays);
        self.games.push((game.0, self.replays.len() - start));
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn is_full(&self) -> bool {
        self.replays.len() >= BLOCK_BYTES
    }

    pub fn append(self, pack: &Path) -> Result<(), StoreError> {
        append_bytes(pack, &self.into_bytes()).map(drop)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        // The best compression is too slow for all the mouse paths in an import, but it's worth
        // using for a single game.
        let compress = if self.games.len() == 1 { packed::compress_well } else { packed::compress };
        let (results, replays) =
            (packed::compress_well(self.results.as_bytes()), compress(&self.replays));
        let [results_bytes, replays_bytes] = [&results, &replays].map(|part| part.len() as u32);
        let index = Index { games: self.games, results_bytes, replays_bytes };
        let index = postcard::to_allocvec(&index).expect("a vector has room");
        let [length, crc] = [index.len() as u32, crc32fast::hash(&index)].map(u32::to_be_bytes);
        [&MARK[..], &length, &crc, &index, &results, &replays].concat()
    }
}
