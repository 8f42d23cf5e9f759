//! A cache of why each imported game was lost. Finding the reason needs the solver, so it's done in
//! the background after the import.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;

use crate::formats::{packed, ron_lines};
use crate::replay::Summary;
use crate::stats::{GameId, Loss};
use crate::store::data_dir::{read_file, writing};
use crate::store::{DataDir, StoreError};

const FILE: &str = "losses.log";

/// One line of the file, listing the lost games in one block. The block's first game is always
/// included, to mark the block as done.
type Judged = Vec<(GameId, Option<Loss>)>;

impl DataDir {
    /// Reads the cache. Unreadable lines are skipped, so their games will be analysed again.
    pub(super) fn judged_losses(&self) -> HashMap<GameId, Option<Loss>> {
        let bytes = self.path(FILE).and_then(|path| read_file(&path)).ok().flatten();
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        let lines = text.lines().filter(|line| line.starts_with("[("));
        lines.filter_map(ron_lines::leading::<Judged>).flatten().collect()
    }

    /// Works out why each imported game was lost, skipping the blocks that are already cached.
    pub fn judge_imported_losses(&self) -> Result<(), StoreError> {
        let (packs, path) = (self.read_imported()?.packs, self.path(FILE)?);
        let judged = self.judged_losses();
        for (pack, block) in
            packs.iter().flat_map(|pack| pack.blocks.iter().map(move |it| (pack, it)))
        {
            if block.games.first().is_none_or(|(first, _)| judged.contains_key(first)) {
                continue;
            }
            let Some(replays) = pack.replays(block)? else { continue };
            let mut games = Judged::new();
            for (played, (game, place)) in pack.results(block)?.iter().zip(&block.games) {
                self.check_cancel()?;
                let replay = (!played.won).then(|| packed::read_body(&replays[place.clone()]).ok());
                let summary = replay.flatten().map(|it| Summary::of(&it.game, it.clicks));
                let loss = summary.and_then(|summary| Loss::of(summary.fatal?.verdict));
                if loss.is_some() || games.is_empty() {
                    games.push((*game, loss));
                }
            }
            // The newline is written first, in case the file ends with an incomplete line.
            let line = format!("\n{}", ron_lines::line(&games).trim_end());
            let file = || File::options().create(true).append(true).open(&path);
            writing(&path, || file()?.write_all(line.as_bytes()))?;
        }
        Ok(())
    }
}
