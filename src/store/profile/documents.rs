//! The settings, the best times, stars, daily attempts, lessons and puzzles. A change is stored before its call returns.

use std::collections::HashSet;
use std::path::PathBuf;

use super::Profile;
use super::background::in_background;
use crate::board::Draft;
use crate::replay::Replay;
use crate::store::batches::Cleared;
use crate::store::kept_position::KeptPosition;
use crate::store::{
    Attempt, Document, FileKind, GameId, Leaderboard, Learnt, List, Name, Settings, Star,
    StoreError, Table,
};

impl Profile {
    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn leaderboard(&self) -> &Leaderboard {
        &self.leaderboard.value
    }

    pub fn stars(&self) -> HashSet<GameId> {
        self.read::<List<Star>>().0.into_iter().map(|star| star.0).collect()
    }

    pub fn daily_attempts(&self) -> List<Attempt> {
        self.read()
    }

    /// With what a full disk or another copy has kept from being stored so far.
    pub fn learnt(&self) -> List<Learnt> {
        let mut all: List<Learnt> = self.read();
        self.unsaved_learnt.iter().for_each(|&learnt| all.note(learnt));
        all
    }

    pub fn learn(&mut self, learnt: Learnt) {
        self.unsaved_learnt.push(learnt);
        self.enqueue(FileKind::Lessons, move |own| {
            own.dir.update(None, |all: &mut List<Learnt>| all.note(learnt))?;
            own.unsaved_learnt.retain(|&unsaved| unsaved != learnt);
            Ok(())
        });
        self.save();
    }

    /// Where the game's replay is, if it is kept.
    pub fn replay_path(&self, game: GameId) -> Option<PathBuf> {
        self.dir.replay_path(game).ok().filter(|path| path.exists())
    }

    /// Takes in nothing: another copy's settings must not change this one under the player.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.settings.value);
        self.enqueue(FileKind::Settings, move |own| {
            own.settings.write(&own.dir, &change).map(drop)
        });
        self.save();
    }

    /// Takes in what other copies of the game have stored.
    pub fn reload_leaderboard(&mut self) -> Result<(), StoreError> {
        self.save();
        self.leaderboard.read(&self.dir).map(|stored| self.take_in(stored))
    }

    /// Renames a win wherever it is stored, and remembers the name for later ones.
    pub fn rename_score(&mut self, game: GameId, name: Name) {
        let [on_leaderboard, in_history] = [name.clone(), name.clone()];
        self.change_leaderboard(move |leaderboard| leaderboard.rename(game, &on_leaderboard));
        let mut rename = in_background(move |dir| {
            if let Some(replay) = dir.peek_replay(game) {
                dir.write_replay(game, &Replay { player: in_history.clone().into(), ..replay })?;
            }
            dir.rename_in_history(game, in_history.clone())
        });
        self.enqueue(FileKind::History, move |own| rename(&own.dir));
        self.change_settings(move |settings| settings.name = Some(name.clone()));
    }

    pub fn clear_scores(&mut self, table: Table) {
        // Imported wins stay in their packs, from which they would be ranked again.
        if let Some(import) = self.dir.report(self.dir.last_batch()).flatten() {
            self.change(move |all: &mut List<Cleared>| {
                all.0.retain(|cleared| cleared.table != table);
                all.0.push(Cleared { table, import });
            });
        }
        // By id, so that a save that is put off cannot take a later win with it.
        let games: HashSet<GameId> =
            self.leaderboard().kept(table).iter().map(|score| score.game).collect();
        self.change_leaderboard(move |all| all.remove(|score| games.contains(&score.game)));
        self.save();
    }

    pub fn set_star(&mut self, game: GameId, starred: bool) {
        self.change(move |stars: &mut List<Star>| {
            stars.0.retain(|&star| star != Star(game));
            stars.0.extend(starred.then_some(Star(game)));
        });
    }

    /// The position that was last on the analysis board.
    pub fn kept_position(&self) -> Option<Draft> {
        self.read::<List<KeptPosition>>().0.first()?.draft()
    }

    pub fn keep_position(&mut self, draft: &Draft) {
        let position = KeptPosition::of(draft);
        self.change(move |kept: &mut List<_>| kept.0 = vec![position.clone()]);
    }

    /// For the documents that are read only when they are shown.
    pub fn change<D: Document>(&mut self, change: impl Fn(&mut D) + 'static) {
        self.enqueue(D::KIND, move |own| own.dir.update(None, &change).map(drop));
        self.save();
    }

    fn read<D: Document>(&self) -> D {
        self.dir.report(self.dir.read()).unwrap_or_default()
    }

    pub(super) fn change_leaderboard(&mut self, change: impl Fn(&mut Leaderboard) + 'static) {
        change(&mut self.leaderboard.value);
        self.enqueue(FileKind::Leaderboard, move |own| own.write_leaderboard(&change));
    }

    pub(super) fn write_leaderboard(
        &mut self,
        change: impl Fn(&mut Leaderboard),
    ) -> Result<(), StoreError> {
        self.leaderboard.write(&self.dir, change).map(|stored| self.take_in(stored))
    }

    /// Unless the file still lacks changes of ours.
    fn take_in(&mut self, stored: Leaderboard) {
        if !self.is_queued(FileKind::Leaderboard) {
            self.leaderboard.value = stored;
        }
    }
}
