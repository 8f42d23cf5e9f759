//! Reads imported games out of their packs.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::data_dir::writing;
use super::document::Record;
use super::pack::{Block, Pack};
use super::{DataDir, FileKind, GameId, List, Name, Origin, Played, StoreError};
use crate::formats::{Format, packed, records};
use crate::replay::Replay;

/// A player whose imported games are someone else's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest(pub Name);

impl Record for Guest {
    const KIND: FileKind = FileKind::Guests;
}

impl DataDir {
    pub(super) fn guests(&self) -> Result<HashSet<Name>, StoreError> {
        Ok(self.read::<List<Guest>>()?.0.into_iter().map(|guest| guest.0).collect())
    }

    /// In the order in which they came.
    pub(super) fn imported_results(&self) -> Result<Vec<Played>, StoreError> {
        let (mut results, guests) = (Vec::new(), self.guests()?);
        for pack in self.packs()? {
            let (before, losses) = (results.len(), self.judged_losses(&pack));
            let blocks = pack.blocks.par_iter().map(|block| {
                self.check_cancel()?;
                self.if_sound(&pack, pack.results(block)).map(|lines| parse(&lines))
            });
            results.extend(blocks.collect::<Result<Vec<_>, _>>()?.into_iter().flatten());
            let is_short = results.len() - before < pack.games().count();
            if pack.is_damaged || (is_short && pack.path.exists()) {
                self.note_damage(&pack.path, None);
            }
            for played in &mut results[before..] {
                played.loss = losses.get(&played.game).copied().flatten();
                let is_guest = guests.contains(&played.player);
                played.origin = if is_guest { Origin::Guest } else { Origin::Imported }(pack.batch);
            }
        }
        Ok(results)
    }

    pub(super) fn imported_games(&self) -> Result<HashSet<GameId>, StoreError> {
        Ok(self.packs()?.iter().flat_map(Pack::games).collect())
    }

    /// `None` if the game was not imported.
    pub(super) fn imported_replay(&self, game: GameId) -> Result<Option<Replay>, StoreError> {
        for pack in self.packs()? {
            for block in &pack.blocks {
                let Some((_, place)) = block.games.iter().find(|(id, _)| *id == game) else {
                    continue;
                };
                let replays = pack.replays(block);
                let replays =
                    replays.map_err(|error| StoreError::Read(pack.path.clone(), error))?;
                let replay = packed::read_body(&replays[place.clone()]);
                return replay.map(Some).map_err(|error| StoreError::Replay(pack.path, error));
            }
        }
        Ok(None)
    }

    /// A file for each imported replay, for other programs to read. They are written when first
    /// asked for, since each takes a block of the disk. What cannot be written is told and left out.
    pub(super) fn unpack_replays(&self) -> Result<HashMap<GameId, PathBuf>, StoreError> {
        let (mut files, mut unpacked) = (HashMap::new(), Ok(()));
        for pack in self.packs()? {
            for block in &pack.blocks {
                unpacked = unpacked.and(self.unpack_block(&pack, block, &mut files));
            }
        }
        self.report(unpacked);
        Ok(files)
    }

    fn unpack_block(
        &self,
        pack: &Pack,
        block: &Block,
        files: &mut HashMap<GameId, PathBuf>,
    ) -> Result<(), StoreError> {
        let (folder, mut missing) = (pack.path.with_extension(""), Vec::new());
        for (game, place) in &block.games {
            let file = folder.join(format!("{game}.{}", Format::Msr.extension()));
            // They are not flushed, so a power cut can leave them empty.
            match file.metadata() {
                Ok(found) if found.len() > 0 => drop(files.insert(*game, file)),
                _ => missing.push((*game, place.clone(), file)),
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        let replays =
            pack.replays(block).map_err(|error| StoreError::Read(pack.path.clone(), error))?;
        let draft = folder.join(format!(".{}", GameId::random()));
        writing(&folder, || {
            fs::create_dir_all(&folder)?;
            for (game, place, file) in missing {
                let written = fs::write(&draft, packed::file_of(&replays[place]));
                written.inspect_err(|_| drop(fs::remove_file(&draft)))?;
                fs::rename(&draft, &file)?;
                files.insert(game, file);
            }
            Ok(())
        })
    }

    /// Nothing, of a part that is damaged or has just been taken back.
    pub(super) fn if_sound(
        &self,
        pack: &Pack,
        part: io::Result<Vec<u8>>,
    ) -> Result<Vec<u8>, StoreError> {
        use io::ErrorKind::{InvalidData, NotFound, UnexpectedEof};
        part.or_else(|error| match error.kind() {
            InvalidData | NotFound | UnexpectedEof => Ok(Vec::new()),
            _ => Err(StoreError::Read(pack.path.clone(), error)),
        })
    }
}

pub(super) fn parse(lines: &[u8]) -> Vec<Played> {
    String::from_utf8_lossy(lines).lines().filter_map(records::leading).collect()
}
