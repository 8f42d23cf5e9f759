//! Games that more than one import asked for. They are stored once, and stay until all of those
//! imports are taken back.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::data_dir::{reading, write_atomically};
use super::imported::parse;
use super::pack::{NewBlock, Pack};
use super::{GameId, StoreError};
use crate::formats::junk::Junk;

/// Lists the games that the pack's import found here already, one to a line.
pub(super) fn known_path(pack: &Path) -> PathBuf {
    pack.with_extension("known")
}

pub(super) fn write_known(pack: &Path, games: &[GameId]) -> Result<(), StoreError> {
    let lines: String = games.iter().map(|game| format!("{game}\n")).collect();
    if lines.is_empty() { Ok(()) } else { write_atomically(&known_path(pack), lines.as_bytes()) }
}

fn read_known(pack: &Pack) -> Result<Vec<GameId>, StoreError> {
    let path = known_path(&pack.path);
    let read = || {
        let (mut games, junk) = (Vec::new(), Junk::default());
        let lines = BufReader::new(File::open(&path)?).split(b'\n');
        for line in lines.take_while(|_| !junk.is_given_up()) {
            match str::from_utf8(line?.trim_ascii()).map(|id| GameId::try_from(id.to_owned())) {
                Ok(Ok(game)) => games.push(game),
                _ => junk.count(),
            }
        }
        Ok(games)
    };
    Ok(reading(&path, read)?.unwrap_or_default())
}

/// For each pack, how many of its games no other import asked for.
pub(super) fn count_unshared(packs: &[Pack]) -> Result<Vec<usize>, StoreError> {
    let mut askers = HashMap::<GameId, usize>::new();
    for pack in packs {
        let asked: HashSet<_> = pack.games().chain(read_known(pack)?).collect();
        asked.into_iter().for_each(|game| *askers.entry(game).or_default() += 1);
    }
    Ok(packs.iter().map(|pack| pack.games().filter(|game| askers[game] == 1).count()).collect())
}

/// Copies each of the pack's games to the first of the `others` that asked for it.
pub(super) fn copy_shared(pack: &Pack, others: &[Pack]) -> Result<(), StoreError> {
    let mut left: HashSet<GameId> = pack.games().collect();
    for other in others {
        let wanted: HashSet<_> = read_known(other)?.iter().filter_map(|it| left.take(it)).collect();
        if wanted.is_empty() {
            continue;
        }
        other.drop_half_block()?;
        for block in &pack.blocks {
            if !block.games.iter().any(|(game, _)| wanted.contains(game)) {
                continue;
            }
            let results = parse(&pack.if_sound(pack.results(block))?);
            let (replays, mut copy) = (pack.if_sound(pack.replays(block))?, NewBlock::default());
            for (played, (game, place)) in results.iter().zip(&block.games) {
                if let Some(body) = replays.get(place.clone()).filter(|_| wanted.contains(game)) {
                    copy.add_packed(played, body);
                }
            }
            if !copy.is_empty() {
                copy.append(&other.path)?;
            }
        }
    }
    Ok(())
}
