//! Reads imported games out of their packs.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::data_dir::writing;
use super::document::Record;
use super::pack::{Block, Pack};
use super::{DataDir, FileKind, GameId, List, Name, Notice, Origin, Played, StoreError};
use crate::formats::{Format, packed, records};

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
        self.imported_results_where(|_| true)
    }

    /// `is_wanted` sees a game with the import that first brought it, whichever holds it now.
    pub(super) fn imported_results_where(
        &self,
        is_wanted: impl Fn(&Played) -> bool,
    ) -> Result<Vec<Played>, StoreError> {
        let (mut results, mut seen, guests) = (Vec::new(), HashSet::new(), self.guests()?);
        // Backwards, since a game that came in again after damage counts as it came last.
        for pack in self.packs()?.iter().rev() {
            let losses = self.judged_losses(pack);
            let blocks = pack.blocks.par_iter().map(|block| {
                self.check_cancel()?;
                pack.if_sound(pack.results(block)).map(|lines| parse(&lines))
            });
            for mut played in blocks.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().rev() {
                if seen.insert(played.game) && is_wanted(&played) {
                    played.loss = losses.get(&played.game).copied().flatten();
                    let is_guest = guests.contains(&played.player);
                    played.origin =
                        if is_guest { Origin::Guest } else { Origin::Imported }(pack.batch);
                    results.push(played);
                }
            }
            let is_short = pack.games().any(|game| !seen.contains(&game));
            if pack.is_damaged || (is_short && pack.path.exists()) {
                self.tell(Notice::Error(StoreError::DamagedImport(pack.path.clone())));
            }
        }
        results.reverse();
        Ok(results)
    }

    pub(super) fn imported_games(&self) -> Result<HashSet<GameId>, StoreError> {
        Ok(self.packs()?.iter().flat_map(Pack::games).collect())
    }

    /// A file for each imported replay, for other programs to read. They are written when first
    /// asked for, since each takes a block of the disk. What cannot be written is told and left out.
    pub(super) fn unpack_replays(&self) -> Result<HashMap<GameId, PathBuf>, StoreError> {
        let (mut files, mut unpacked) = (HashMap::new(), Ok(()));
        for pack in self.packs()?.iter().rev() {
            for block in &pack.blocks {
                unpacked = unpacked.and(self.unpack_block(pack, block, &mut files));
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
                _ if files.contains_key(game) => {}
                Ok(found) if found.len() > 0 => drop(files.insert(*game, file)),
                _ => missing.push((*game, place.clone(), file)),
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        let replays = pack.if_sound(pack.replays(block))?;
        if replays.is_empty() {
            return Err(StoreError::DamagedImport(pack.path.clone()));
        }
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
}

pub(super) fn parse(lines: &[u8]) -> Vec<Played> {
    String::from_utf8_lossy(lines).lines().filter_map(records::leading).collect()
}
