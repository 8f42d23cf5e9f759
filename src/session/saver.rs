//! Gets changes into the store, holds on to those that fail until they succeed, and says what failed.

use std::mem::Discriminant;
use std::path::PathBuf;
use std::thread::JoinHandle;

use super::held::Held;
use crate::store::{Damage, Document, GameId, Leaderboard, Notice, Settings, Store, StoreError};

type Update = Box<dyn Fn(&mut Store) -> Result<(), StoreError>>;

pub(super) struct Saver {
    pub store: Store,
    pub settings: Held<Settings>,
    pub leaderboard: Held<Leaderboard>,
    /// Changes to the documents that are not held.
    updates: Vec<Update>,
    notices: Vec<Notice>,
    /// Mending that fails finds the same damage at every try.
    damage_told: Vec<Damage>,
    /// What has been reported since saving last worked, so that it is not said at every move.
    reported: Vec<(Discriminant<StoreError>, Option<PathBuf>)>,
    failing: bool,
    releasing: Option<JoinHandle<Store>>,
}

impl Saver {
    pub fn open(store: Store) -> Self {
        let (settings, leaderboard) = Default::default();
        let mut saver = Self {
            store,
            settings,
            leaderboard,
            updates: Vec::new(),
            notices: Vec::new(),
            damage_told: Vec::new(),
            reported: Vec::new(),
            failing: false,
            releasing: None,
        };
        let loaded = saver.settings.reload(&mut saver.store);
        saver.report(loaded);
        let loaded = saver.leaderboard.reload(&mut saver.store);
        saver.report(loaded);
        // So that the player hears before a game, and not after it, that nothing can be saved.
        let writable = saver.store.lock();
        saver.report(writable);
        saver
    }

    /// Whether the latest round left something unsaved.
    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// For the next round to make.
    pub fn update<D: Document>(&mut self, change: impl Fn(&mut D) + 'static) {
        self.updates.push(Box::new(move |store| store.update(&change).map(drop)));
    }

    /// Comes before anything is read or saved, which would take a missing file for an empty one.
    pub fn look_for_vanished_files(&mut self) {
        let vanished = self.leaderboard.has_just_vanished(&self.store)
            | self.settings.has_just_vanished(&self.store);
        if vanished && let Ok(dir) = self.store.dir() {
            self.notices.push(Notice::Vanished(dir.to_owned()));
        }
    }

    /// Ends a round of saving with the documents. `games_saved` is how the rest of it went.
    pub fn finish_round(&mut self, games_saved: bool) {
        let documents =
            [self.leaderboard.save(&mut self.store), self.settings.save(&mut self.store)];
        let documents_saved = documents.map(|outcome| self.report(outcome)) == [Some(()); 2];
        for update in std::mem::take(&mut self.updates) {
            let made = update(&mut self.store);
            if self.report(made).is_none() {
                self.updates.push(update);
            }
        }
        let all_saved = games_saved && documents_saved && self.updates.is_empty();
        let was_failing = std::mem::replace(&mut self.failing, !all_saved);
        if was_failing && !self.failing {
            self.reported.clear();
            self.notices.push(Notice::SavingAgain);
        }
    }

    /// The value, or `None` once the player has been told why not.
    pub fn report<T>(&mut self, outcome: Result<T, StoreError>) -> Option<T> {
        let error = match outcome {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let subject = match &error {
            StoreError::Newer(file) | StoreError::Read(file, _) | StoreError::Replay(file, _) => {
                Some(file.clone())
            }
            // One full disk is one piece of news, however many files it stops.
            StoreError::Write(..) | StoreError::NoDirectory => None,
        };
        let news = (std::mem::discriminant(&error), subject);
        if !self.reported.contains(&news) {
            self.reported.push(news);
            self.notices.push(Notice::Error(error));
        }
        None
    }

    /// On a thread, so that the end of a game does not wait for files to be deleted.
    pub fn release_replays(&mut self, aged: Vec<GameId>) {
        self.finish_releasing();
        let mut store = self.store.another();
        self.releasing = Some(std::thread::spawn(move || {
            store.release_replays(aged);
            store
        }));
    }

    pub fn finish_releasing(&mut self) {
        if let Some(Ok(mut store)) = self.releasing.take().map(JoinHandle::join) {
            self.notices.extend(store.take_damage());
        }
    }

    pub fn tell(&mut self, notices: Vec<Notice>) {
        self.notices.extend(notices);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let is_news = |notice: &Notice| match notice {
            Notice::Damaged(damage) if self.damage_told.contains(damage) => false,
            Notice::Damaged(damage) => {
                self.damage_told.push(damage.clone());
                true
            }
            _ => true,
        };
        self.store.take_damage().chain(self.notices.drain(..)).filter(is_news).collect()
    }
}
