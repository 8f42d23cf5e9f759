//! Why each imported game was lost. That takes the solver, so it is worked out after the import.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::data_dir::writing;
use super::imported::parse;
use super::pack::Pack;
use super::sieve::Sieved;
use super::{DataDir, GameId, Loss, StoreError};
use crate::formats::{packed, records};
use crate::replay::Summary;

/// A line for each block: its lost games, and always its first, by which it is known to be done.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Judged(Vec<(GameId, Option<Loss>)>);

pub(super) fn losses_path(pack: &Path) -> PathBuf {
    pack.with_extension("losses")
}

impl DataDir {
    /// What cannot be read is judged again.
    pub(super) fn judged_losses(&self, pack: &Pack) -> HashMap<GameId, Option<Loss>> {
        let read = File::open(losses_path(&pack.path))
            .and_then(|file| Sieved::by_signs(&file, &["\",Some(", "\",None)"]))
            .unwrap_or_default();
        read.text().0.lines().filter_map(records::leading).flat_map(|Judged(games)| games).collect()
    }

    /// Goes on where it was last stopped.
    pub fn judge_imported_losses(&self) -> Result<(), StoreError> {
        for pack in self.packs()? {
            let (judged, path) = (self.judged_losses(&pack), losses_path(&pack.path));
            for block in &pack.blocks {
                if block.games.first().is_none_or(|(first, _)| judged.contains_key(first)) {
                    continue;
                }
                let results = parse(&pack.if_sound(pack.results(block))?);
                let replays = pack.if_sound(pack.replays(block))?;
                let mut games = Vec::new();
                for (played, (game, place)) in results.iter().zip(&block.games) {
                    self.check_cancel()?;
                    let body = replays.get(place.clone()).filter(|_| !played.won);
                    let replay = body.and_then(|body| packed::read_body(body).ok());
                    let summary = replay.map(|replay| Summary::of(&replay.game, replay.clicks));
                    let loss = summary.and_then(|summary| Loss::of(summary.fatal?.verdict));
                    if loss.is_some() || games.is_empty() {
                        games.push((*game, loss));
                    }
                }
                if !games.is_empty() {
                    // It begins a line of its own, even behind half of one.
                    let line = format!("\n{}", records::line(&Judged(games)).trim_end());
                    let file = || File::options().create(true).append(true).open(&path);
                    writing(&path, || file()?.write_all(line.as_bytes()))?;
                }
            }
        }
        Ok(())
    }
}
