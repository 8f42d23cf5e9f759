//! What a session keeps beyond the game in play: the history, stars, daily attempts and practice.

use std::collections::HashSet;
use std::path::PathBuf;

use super::Session;
use super::job::Job;
use crate::replay::Replay;
use crate::store::{
    Attempt, Document, GameId, LATEST_KEPT, List, Notice, Played, Star, Store, StoreError,
};

/// The whole history, and which of its games still have replays.
pub struct Archive {
    pub history: Vec<Played>,
    pub replays: HashSet<GameId>,
}

impl Archive {
    pub fn load(store: &mut Store) -> Result<Self, StoreError> {
        Ok(Self { history: store.read_history()?, replays: store.kept_replays()? })
    }

    /// Also lets go of old replays that have left the leaderboard, or lost their star.
    pub fn load_and_tidy(store: &mut Store) -> Result<Self, StoreError> {
        let Self { history, replays } = Self::load(store)?;
        let old = &history[..history.len().saturating_sub(LATEST_KEPT)];
        store.release_replays(
            old.iter().map(|played| played.game).filter(|game| replays.contains(game)),
        );
        Ok(Self { history, replays: store.kept_replays()? })
    }
}

/// Work on the store from another thread, with the damage that it found.
pub type Errand<T> = Job<(Result<T, StoreError>, Vec<Notice>)>;

impl Session {
    pub fn errand<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Errand<T> {
        let mut store = self.saver.store.another();
        self.spawn(move || (work(&mut store), store.take_damage().collect()))
    }

    /// The errand's result, once, if it comes within `patience`.
    pub fn collect<T: Send + 'static>(
        &mut self,
        errand: &Errand<T>,
        patience: std::time::Duration,
    ) -> Option<Result<T, StoreError>> {
        let (result, damage) = errand.finished(patience)?;
        self.saver.tell(damage);
        Some(result)
    }

    /// Where the game's replay is, if it is kept.
    pub fn replay_path(&self, game: GameId) -> Option<PathBuf> {
        self.saver.store.replay_path(game).ok().filter(|path| path.exists())
    }

    pub fn read_replay(&mut self, game: GameId) -> Result<Replay, StoreError> {
        self.saver.store.read_replay(game)
    }

    pub fn stars(&mut self) -> HashSet<GameId> {
        self.read::<List<Star>>().0.into_iter().map(|star| star.0).collect()
    }

    pub fn set_star(&mut self, game: GameId, starred: bool) {
        self.update(move |stars: &mut List<Star>| {
            stars.0.retain(|&star| star != Star(game));
            stars.0.extend(starred.then_some(Star(game)));
        });
    }

    pub fn daily_attempts(&mut self) -> List<Attempt> {
        self.read()
    }

    fn read<D: Document>(&mut self) -> D {
        let read = self.saver.store.read();
        self.saver.report(read).unwrap_or_default()
    }

    pub(super) fn update<D: Document>(&mut self, change: impl Fn(&mut D) + 'static) {
        self.saver.update(change);
        self.save();
    }
}
