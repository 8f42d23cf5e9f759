//! Gets changes into the store, holds on to those that fail until they succeed, and says what failed.

use std::mem::Discriminant;
use std::path::PathBuf;

use crate::store::{Document, Leaderboard, Notice, Settings, Store, Trouble};

type Change<D> = Box<dyn Fn(&mut D)>;

/// A stored document as this copy of the game sees it, with the changes that the file still lacks.
#[derive(Default)]
pub(super) struct Held<D> {
    pub value: D,
    unsaved: Vec<Change<D>>,
}

impl<D: Document> Held<D> {
    /// Making the change twice must be the same as making it once.
    pub fn change(&mut self, change: impl Fn(&mut D) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    pub fn reload(&mut self, store: &mut Store) -> Result<(), Trouble> {
        self.value = store.read()?;
        self.unsaved.iter().for_each(|change| change(&mut self.value));
        Ok(())
    }

    /// Saves `first` and then the changes that are waiting, and takes in what other copies stored.
    /// On failure `first` is made here only, and it is for the caller to try again.
    pub fn save_with(&mut self, store: &mut Store, first: impl Fn(&mut D)) -> Result<(), Trouble> {
        let change = |document: &mut D| {
            first(document);
            self.unsaved.iter().for_each(|change| change(document));
        };
        change(&mut self.value);
        self.value = store.update(change)?;
        self.unsaved.clear();
        Ok(())
    }

    /// Takes in nothing: another copy's settings must not change this one under the player.
    fn save(&mut self, store: &mut Store) -> Result<(), Trouble> {
        if !self.unsaved.is_empty() {
            store.update(|document| self.unsaved.iter().for_each(|change| change(document)))?;
            self.unsaved.clear();
        }
        Ok(())
    }
}

pub(super) struct Saver {
    pub store: Store,
    pub settings: Held<Settings>,
    pub leaderboard: Held<Leaderboard>,
    notices: Vec<Notice>,
    /// What has been reported since saving last worked, so that it is not said at every move.
    reported: Vec<(Discriminant<Trouble>, Option<PathBuf>)>,
    failing: bool,
}

impl Saver {
    pub fn open(store: Store) -> Self {
        let (settings, leaderboard) = Default::default();
        let mut saver = Self {
            store,
            settings,
            leaderboard,
            notices: Vec::new(),
            reported: Vec::new(),
            failing: false,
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

    /// Ends a round of saving with the documents. `games_saved` is how the rest of it went.
    pub fn finish_round(&mut self, games_saved: bool) {
        let documents =
            [self.leaderboard.save(&mut self.store), self.settings.save(&mut self.store)];
        let documents_saved = documents.map(|outcome| self.report(outcome)) == [Some(()); 2];
        let was_failing = std::mem::replace(&mut self.failing, !(games_saved && documents_saved));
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

    pub fn tell(&mut self, notices: Vec<Notice>) {
        self.notices.extend(notices);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.store.take_damage().chain(self.notices.drain(..)).collect()
    }
}
