//! The file of one import: a line of RON, then blocks that each hold some dozens of whole games.
//!
//! A game's result and its replay are in the same block, so neither is ever stored without the other.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::data_dir::{reading, version, write_atomically, writing};
use super::{Batch, DataDir, FileKind, GameId, Played, StoreError};
use crate::formats::{packed, records};
use crate::replay::Replay;

/// The extension of the empty file that an import leaves when it is taken back.
pub(super) const TAKEN_BACK: &str = "removed";
/// Begins each block, so that the next one can be found behind damage.
const MARK: [u8; 4] = *b"\x89BLK";
/// Enough to compress well and to flush seldom, and little to unpack for one replay.
const BLOCK_BYTES: usize = 256 << 10;
/// No index is longer: even the shortest replay takes a tenth as much in its block.
const MAX_INDEX_BYTES: u32 = BLOCK_BYTES as u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub version: u64,
    pub date: Timestamp,
    /// The names of the files and folders that were chosen.
    pub sources: Vec<String>,
}

/// Behind the mark, its own length and its CRC-32. The compressed results and replays follow it.
#[derive(Serialize, Deserialize)]
struct Index {
    /// Each game's id, and the length of its replay.
    games: Vec<(u64, usize)>,
    results_bytes: u32,
    replays_bytes: u32,
}

pub struct Block {
    /// With the place of each replay among the block's.
    pub games: Vec<(GameId, Range<usize>)>,
    results: Range<u64>,
    replays: Range<u64>,
}

pub struct Pack {
    pub batch: Batch,
    pub path: PathBuf,
    /// `None` if it is damaged.
    pub header: Option<Header>,
    pub blocks: Vec<Block>,
    /// Something between the blocks could not be read.
    pub is_damaged: bool,
}

impl DataDir {
    pub(super) fn pack_path(&self, batch: Batch) -> Result<PathBuf, StoreError> {
        Ok(self.path(FileKind::Import)?.join(format!("{}.pack", batch.0)))
    }

    /// That of the latest import, even if it was taken back: no number is used twice.
    pub(super) fn last_batch(&self) -> Result<Option<Batch>, StoreError> {
        Ok(self.batches()?.pop().max(self.numbered(TAKEN_BACK)?.pop()))
    }

    /// Oldest first.
    pub(super) fn batches(&self) -> Result<Vec<Batch>, StoreError> {
        self.numbered("pack")
    }

    fn numbered(&self, extension: &str) -> Result<Vec<Batch>, StoreError> {
        let number = |path: &PathBuf| path.file_stem()?.to_str()?.parse().ok().map(Batch);
        let mut batches: Vec<_> =
            self.list(FileKind::Import, extension)?.iter().filter_map(number).collect();
        batches.sort();
        Ok(batches)
    }

    /// Oldest first. Only their indexes are read.
    pub(super) fn packs(&self) -> Result<Vec<Pack>, StoreError> {
        let open = |batch| Pack::open(batch, self.pack_path(batch)?);
        self.batches()?.into_iter().filter_map(|batch| open(batch).transpose()).collect()
    }
}

impl Pack {
    /// `None` if another copy has just taken it back.
    fn open(batch: Batch, path: PathBuf) -> Result<Option<Self>, StoreError> {
        let read = || {
            let mut file = BufReader::with_capacity(1 << 10, File::open(&path)?);
            let mut line = Vec::new();
            file.by_ref().take(records::MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
            let line = String::from_utf8_lossy(&line).into_owned();
            let header = records::leading(&line);
            if header.is_none() {
                file.rewind()?;
            }
            Ok((line, header, read_blocks(file)?))
        };
        let Some((line, header, (blocks, is_damaged))) = reading(&path, read)? else {
            return Ok(None);
        };
        version(FileKind::Import, &path, &line)?;
        Ok(Some(Self { batch, path, header, blocks, is_damaged }))
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.blocks.iter().flat_map(|block| &block.games).map(|&(game, _)| game)
    }

    /// Lines as the history has them.
    pub fn results(&self, block: &Block) -> io::Result<Vec<u8>> {
        self.unpack(&block.results)
    }

    /// The bodies of MSR files, one behind the other.
    pub fn replays(&self, block: &Block) -> io::Result<Vec<u8>> {
        let replays = self.unpack(&block.replays)?;
        let fits = block.games.iter().all(|(_, place)| replays.get(place.clone()).is_some());
        if fits { Ok(replays) } else { Err(io::ErrorKind::InvalidData.into()) }
    }

    /// Nothing, of a part that is damaged or has just been taken back.
    pub fn if_sound(&self, part: io::Result<Vec<u8>>) -> Result<Vec<u8>, StoreError> {
        use io::ErrorKind::{InvalidData, NotFound, UnexpectedEof};
        part.or_else(|error| match error.kind() {
            InvalidData | NotFound | UnexpectedEof => Ok(Vec::new()),
            _ => Err(StoreError::Read(self.path.clone(), error)),
        })
    }

    /// What a kill left at the end would swallow the start of a block that is added.
    pub fn drop_half_block(&self) -> Result<(), StoreError> {
        let Some(last) = self.blocks.last() else { return Ok(()) };
        let path = &self.path;
        writing(path, || File::options().write(true).open(path)?.set_len(last.replays.end))
    }

    fn unpack(&self, part: &Range<u64>) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) =
            (File::open(&self.path)?, vec![0; (part.end - part.start) as usize]);
        file.seek(SeekFrom::Start(part.start))?;
        file.read_exact(&mut bytes)?;
        packed::decompress(&bytes).map_err(|_| io::ErrorKind::InvalidData.into())
    }
}

/// And whether any were damaged. Half a block at the end is no damage: it is being written, or
/// its import was killed before its games counted.
fn read_blocks(mut file: BufReader<File>) -> io::Result<(Vec<Block>, bool)> {
    let (mut at, length) = (file.stream_position()?, file.get_ref().metadata()?.len());
    let (mut blocks, mut is_damaged) = (Vec::new(), false);
    while at < length {
        match read_block(&mut file, at) {
            Ok(Some(block)) if block.replays.end <= length => {
                at = file.seek(SeekFrom::Start(block.replays.end))?;
                blocks.push(block);
            }
            Ok(Some(_)) => break,
            Ok(None) => {
                is_damaged = true;
                let Some(next) = find_mark(&mut file, at + 1)? else { break };
                at = file.seek(SeekFrom::Start(next))?;
            }
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error),
        }
    }
    Ok((blocks, is_damaged))
}

/// In large reads, since junk can go on for megabytes.
fn find_mark(file: &mut BufReader<File>, mut from: u64) -> io::Result<Option<u64>> {
    let mut bytes = Vec::with_capacity(64 << 10);
    loop {
        file.seek(SeekFrom::Start(from))?;
        bytes.clear();
        if file.by_ref().take(bytes.capacity() as u64).read_to_end(&mut bytes)? < MARK.len() {
            return Ok(None);
        }
        match bytes.array_windows().position(|window| *window == MARK) {
            Some(place) => return Ok(Some(from + place as u64)),
            None => from += (bytes.len() + 1 - MARK.len()) as u64,
        }
    }
}

fn read_block(file: &mut impl Read, at: u64) -> io::Result<Option<Block>> {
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
        let results_at = at + size_of_val(&words) as u64 + u64::from(length);
        let replays_at = results_at + u64::from(index.results_bytes);
        let games = index.games.into_iter().scan(0_usize, |end, (game, length)| {
            let start = std::mem::replace(end, end.saturating_add(length));
            Some((GameId(game), start..*end))
        });
        Block {
            games: games.collect(),
            results: results_at..replays_at,
            replays: replays_at..replays_at + u64::from(index.replays_bytes),
        }
    }))
}

/// The games of the next block.
#[derive(Default)]
pub struct NewBlock {
    games: Vec<(u64, usize)>,
    results: String,
    replays: Vec<u8>,
}

impl NewBlock {
    pub fn add(&mut self, played: &Played, replay: &Replay) {
        let mut body = Vec::new();
        packed::write_body(replay, &mut body);
        self.add_packed(played, &body);
    }

    pub fn add_packed(&mut self, played: &Played, body: &[u8]) {
        self.replays.extend(body);
        self.games.push((played.game.0, body.len()));
        self.results += &records::line(played);
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.replays.len() >= BLOCK_BYTES
    }

    /// Makes a pack of it.
    pub fn create(self, path: &Path, header: &Header) -> Result<(), StoreError> {
        write_atomically(path, &[records::line(header).into_bytes(), self.bytes()].concat())
    }

    pub fn append(self, path: &Path) -> Result<(), StoreError> {
        writing(path, || {
            let mut file = File::options().write(true).open(path)?;
            let length = file.seek(SeekFrom::End(0))?;
            let written = file.write_all(&self.bytes()).and_then(|()| file.sync_data());
            // The room is needed for the records of the games before.
            written.or_else(|error| file.set_len(length).and(Err(error)))
        })
    }

    fn bytes(self) -> Vec<u8> {
        let [results, replays] = [self.results.as_bytes(), &self.replays].map(packed::compress);
        let [results_bytes, replays_bytes] = [&results, &replays].map(|part| part.len() as u32);
        let index = Index { games: self.games, results_bytes, replays_bytes };
        let index = postcard::to_allocvec(&index).expect("a vector has room");
        let [length, crc] = [index.len() as u32, crc32fast::hash(&index)].map(u32::to_be_bytes);
        [&MARK[..], &length, &crc, &index, &results, &replays].concat()
    }
}
