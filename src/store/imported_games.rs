//! Finds single games in the packs, whose indexes it reads once.

use std::collections::HashMap;

use super::pack::Pack;
use super::{DataDir, GameId, StoreError};
use crate::formats::packed;
use crate::replay::Replay;

pub struct ImportedGames {
    packs: Vec<Pack>,
    /// Of a game that came in again after damage, the latest.
    places: HashMap<GameId, Place>,
    /// By pack and block, as far as it has been asked.
    soundness: HashMap<[usize; 2], bool>,
}

#[derive(Clone, Copy)]
struct Place {
    pack: usize,
    block: usize,
    in_block: usize,
}

impl ImportedGames {
    pub fn read(dir: &DataDir) -> Result<Self, StoreError> {
        let (packs, mut places) = (dir.packs()?, HashMap::new());
        for (pack, Pack { blocks, .. }) in packs.iter().enumerate() {
            for (block, games) in blocks.iter().map(|block| &block.games).enumerate() {
                for (in_block, &(game, _)) in games.iter().enumerate() {
                    places.insert(game, Place { pack, block, in_block });
                }
            }
        }
        Ok(Self { packs, places, soundness: HashMap::new() })
    }

    /// Whether both its result and its replay can be read.
    pub fn has_whole(&mut self, game: GameId) -> bool {
        self.places.get(&game).is_some_and(|&Place { pack, block, .. }| {
            *self.soundness.entry([pack, block]).or_insert_with(|| {
                let (pack, block) = (&self.packs[pack], &self.packs[pack].blocks[block]);
                pack.results(block).is_ok() && pack.replays(block).is_ok()
            })
        })
    }

    /// `None` if the game was not imported.
    pub fn replay(&self, game: GameId) -> Result<Option<Replay>, StoreError> {
        let Some(&Place { pack, block, in_block }) = self.places.get(&game) else {
            return Ok(None);
        };
        let (pack, block) = (&self.packs[pack], &self.packs[pack].blocks[block]);
        let replays = pack.if_sound(pack.replays(block))?;
        let body = replays.get(block.games[in_block].1.clone());
        let body = body.ok_or_else(|| StoreError::DamagedImport(pack.path.clone()))?;
        let replay = packed::read_body(body);
        replay.map(Some).map_err(|error| StoreError::Replay(pack.path.clone(), error))
    }
}
