//! Gets changes into the store, holding on to those that fail until they succeed.

use std::mem::Discriminant;
use std::path::PathBuf;

use crate::store::{Document, Leaderboard, Notice, Played, Settings, Store, Trouble};

type Change<D> = Box<dyn Fn(&mut D)>;

/// A stored document as this copy of the game sees it, with the changes that the file still lacks.
#[derive(Default)]
struct Held<D> {
    value: D,
    unsaved: Vec<Change<D>>,
}

impl<D: Document> Held<D> {
    fn change(&mut self, change: impl Fn(&mut D) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    fn apply_unsaved(&self, document: &mut D) {
        self.unsaved.iter().for_each(|change| change(document));
    }

    fn reload(&mut self, store: &mut Store) -> Result<(), Trouble> {
        let mut value = store.read()?;
        self.apply_unsaved(&mut value);
        self.value = value;
        Ok(())
    }

    /// The document as it was saved, if there was anything to save.
    fn save(&mut self, store: &mut Store) -> Result<Option<D>, Trouble> {
        if self.unsaved.is_empty() {
            return Ok(None);
        }
        let saved = store.update(|document| self.apply_unsaved(document))?;
        self.unsaved.clear();
        Ok(Some(saved))
    }
}

pub(super) struct Saver {
    pub store: Store,
    settings: Held<Settings>,
    leaderboard: Held<Leaderboard>,
    unsaved_history: Vec<Played>,
    notices: Vec<Notice>,
    /// What has been reported since saving last worked, so that it is not said at every move.
    reported: Vec<(Discriminant<Trouble>, Option<PathBuf>)>,
    failing: bool,
}

impl Saver {
    pub fn open(store: Store) -> Self {
        let mut saver = Self {
            store,
            settings: Held::default(),
            leaderboard: Held::default(),
            unsaved_history: Vec::new(),
            notices: Vec::new(),
            reported: Vec::new(),
            failing: false,
        };
        let loaded = saver.settings.reload(&mut saver.store);
        saver.report(loaded);
        saver.reload_leaderboard();
        saver
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn leaderboard(&self) -> &Leaderboard {
        &self.leaderboard.value
    }

    pub fn reload_leaderboard(&mut self) {
        let loaded = self.leaderboard.reload(&mut self.store);
        self.report(loaded);
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.settings.change(change);
    }

    pub fn change_leaderboard(&mut self, change: impl Fn(&mut Leaderboard) + 'static) {
        self.leaderboard.change(change);
    }

    pub fn add_to_history(&mut self, played: Played) {
        self.unsaved_history.push(played);
    }

    /// Whether every result handed over is on the disk.
    pub fn results_are_saved(&self) -> bool {
        self.unsaved_history.is_empty() && self.leaderboard.unsaved.is_empty()
    }

    /// Whether the latest attempt left something unsaved.
    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// Tries each file, whatever became of the others. `journals` is how saving those went.
    pub fn save(&mut self, journals: Result<(), Trouble>) {
        // Another copy's scores are taken over; its settings would change this one under the player.
        let leaderboard = self.leaderboard.save(&mut self.store).map(|saved| {
            if let Some(saved) = saved {
                self.leaderboard.value = saved;
            }
        });
        let history = self.save_history();
        let settings = self.settings.save(&mut self.store).map(drop);
        let outcomes =
            [journals, leaderboard, history, settings].map(|outcome| self.report(outcome));
        let was_failing = std::mem::replace(&mut self.failing, outcomes.contains(&None));
        if was_failing && !self.failing {
            self.reported.clear();
            self.notices.push(Notice::SavingAgain);
        }
    }

    /// The value, or `None` once the player has been told why not.
    pub fn report<T>(&mut self, outcome: Result<T, Trouble>) -> Option<T> {
        let trouble = match outcome {
            Ok(value) => return Some(value),
            Err(trouble) => trouble,
        };
        let subject = match &trouble {
            Trouble::Newer(file) | Trouble::Read(file, _) => Some(file.clone()),
            // One full disk is one piece of news, however many files it stops.
            Trouble::Write(..) | Trouble::NoDirectory => None,
        };
        let news = (std::mem::discriminant(&trouble), subject);
        if !self.reported.contains(&news) {
            self.reported.push(news);
            self.notices.push(Notice::Trouble(trouble));
        }
        None
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.store.take_damage().chain(self.notices.drain(..)).collect()
    }

    fn save_history(&mut self) -> Result<(), Trouble> {
        while let Some(played) = self.unsaved_history.first() {
            self.store.append_history(played)?;
            self.unsaved_history.remove(0);
        }
        Ok(())
    }
}
