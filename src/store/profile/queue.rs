//! The one queue of unsaved work. Every change is tried at once, and what fails waits there for the
//! next try.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::time::Duration;

use super::background::in_background;
use crate::stats::{GameId, Leaderboard, Learnt, Table};
use crate::store::games::{JournalFile, Note};
use crate::store::history::{LEADERBOARD_FILE, StoredLeaderboard};
use crate::store::settings::SettingsFile;
use crate::store::{DataDir, Notice, SavedGame, StoreError};

/// Writes in one lane keep their order. A write that fails holds up its own lane and no other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lane {
    Settings,
    /// Results, and the edits that change the leaderboard.
    History,
    Rebuild,
    Daily,
    Lessons,
    Stars,
    Puzzles,
    Analysis,
}

/// The leaderboard is read on a thread while the window opens. Its first use waits for that.
type Scores = LazyCell<StoredLeaderboard, Box<dyn FnOnce() -> StoredLeaderboard>>;

/// Doing it twice must be the same as doing it once.
type Write = Box<dyn FnMut(&mut Profile) -> Result<(), StoreError>>;

pub struct Profile {
    pub(super) dir: DataDir,
    pub(super) settings: SettingsFile,
    pub(super) scores: Scores,
    /// The latest last.
    pub(super) games: Vec<OpenGame>,
    /// The ranked games that earlier runs left, and that this one has not gone on with.
    pub(super) passed_over: Vec<(Table, GameId)>,
    pub(super) unsaved_learnt: Vec<Learnt>,
    queue: Vec<(Lane, Write)>,
    is_failing: bool,
    /// The latest try met another copy, or a write that is still going on.
    is_busy: bool,
    /// A write has gone wrong since all was last saved, and not merely taken long.
    pub(super) has_had_error: bool,
    /// So that one fault is not told at every move.
    told: HashSet<String>,
}

/// A game whose journal this copy holds.
pub(super) struct OpenGame {
    pub id: GameId,
    pub file: JournalFile,
    /// The notes that its journal gets once their work in the queue is done.
    pub awaited: Vec<Note>,
    /// What becomes of the journal then. `None` while the game is in play.
    pub release: Option<Release>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Release {
    Shelve,
    Delete,
}

impl Release {
    pub fn of(saved: &SavedGame) -> Self {
        if saved.is_worth_keeping() { Self::Shelve } else { Self::Delete }
    }
}

impl Profile {
    pub fn open(dir: DataDir) -> Self {
        let (settings, reader) = (SettingsFile::open(&dir), dir.clone());
        let read = move || {
            let failed = || StoredLeaderboard::current(Leaderboard::default());
            reader.report(reader.peek_leaderboard()).unwrap_or_else(failed)
        };
        let scores = if dir.timeout.is_some() {
            let reading = std::thread::spawn(read);
            Scores::new(Box::new(|| reading.join().expect("reading doesn't panic")))
        } else {
            Scores::new(Box::new(read))
        };
        // The player should hear before a game, and not after it, that nothing can be saved.
        dir.report(dir.locked());
        let (games, passed_over, unsaved_learnt, queue, told) = Default::default();
        let mut profile = Self {
            dir,
            settings,
            scores,
            games,
            passed_over,
            unsaved_learnt,
            queue,
            is_failing: false,
            is_busy: false,
            has_had_error: false,
            told,
        };
        if profile.dir.timeout.is_none() {
            profile.check_leaderboard();
        }
        profile
    }

    /// Waits until the leaderboard has been read, and starts a rebuild if it is out of date.
    fn check_leaderboard(&mut self) {
        if !self.scores.is_current && !self.is_queued(Lane::History) {
            self.queue_rebuild();
            self.save();
        }
    }

    /// For reading what is too large to hold, on any thread.
    pub fn dir(&self) -> &DataDir {
        &self.dir
    }

    /// Whether the latest try left something unsaved.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Whether another try is likely to get further soon.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Whether quitting now would lose a move, a result, its name or a solved exercise.
    pub fn has_unsaved_play(&self) -> bool {
        self.games.iter().any(|game| !game.file.is_saved() || !game.awaited.is_empty())
            || self.is_queued(Lane::History)
            || self.unsaved_learnt.iter().any(|learnt| matches!(learnt, Learnt::Exercise(..)))
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.check_leaderboard();
        let mut notices = self.dir.take_notices();
        notices.retain(|notice| match notice {
            Notice::SavingAgain => {
                self.told.extract_if(|told| told.starts_with("Error")).count() > 0
            }
            Notice::Vanished(_) => true,
            // One full disk is one piece of news, however many files it stops.
            Notice::Error(StoreError::Write(..)) => self.told.insert("Error(Write)".to_owned()),
            // Its line moves when the file is written again.
            Notice::Unknown(what) => self.told.insert(format!("{:?}", (&what.file, &what.name))),
            _ => self.told.insert(format!("{notice:?}")),
        });
        notices
    }

    /// Tries all that is unsaved. The order makes a crash harmless: the last move, then its result,
    /// then a note in the journal that the result is stored.
    pub fn save(&mut self) {
        // What has been waited for once in vain is not waited for again at every move.
        let timeout = self.dir.timeout;
        self.dir.timeout =
            timeout.map(|timeout| if self.is_failing { Duration::ZERO } else { timeout });
        self.is_busy = false;
        self.look_for_vanished_files();
        let mut journals_saved = self.save_journals();
        if !self.queue.is_empty() {
            let mut failed = Vec::new();
            while let Some(next) = self.queue.iter().position(|(lane, _)| !failed.contains(lane)) {
                let (lane, mut write) = self.queue.remove(next);
                let written = write(self);
                let is_busy = matches!(written, Err(StoreError::Busy));
                self.is_busy |= is_busy;
                self.has_had_error |= written.is_err() && !is_busy;
                if self.dir.report(written).is_none() {
                    // Later work on that file keeps its turn, and a click costs no more however
                    // much waits.
                    failed.push(lane);
                    self.queue.insert(next, (lane, write));
                }
            }
            journals_saved = self.save_journals();
        }
        self.dir.timeout = timeout;
        let is_failing = !journals_saved || !self.queue.is_empty();
        self.has_had_error &= is_failing;
        if std::mem::replace(&mut self.is_failing, is_failing) && !is_failing {
            self.dir.tell(Notice::SavingAgain);
        }
    }

    /// A last try, before the program ends.
    pub fn close(&mut self) {
        LazyCell::force(&self.scores);
        self.save();
    }

    /// Queues a write that may take long, and takes in the leaderboard that it returns.
    pub(super) fn queue_change(
        &mut self,
        lane: Lane,
        write: impl Fn(&DataDir) -> Result<Option<Leaderboard>, StoreError> + Send + Sync + 'static,
    ) {
        let mut write = in_background(write);
        self.enqueue(lane, move |own| write(&own.dir).map(|stored| own.take_in(stored)));
    }

    pub(super) fn queue_rebuild(&mut self) {
        // From here on the rebuild is in hand, whether or not the file can be written.
        (self.scores.is_current, self.scores.exists) = (true, false);
        if !self.is_queued(Lane::Rebuild) {
            self.queue_change(Lane::Rebuild, |dir| Ok(dir.report(dir.read_leaderboard())));
        }
    }

    /// The stored leaderboard replaces ours. If it still lacks changes that are in the queue, it is
    /// read again after those instead.
    pub(super) fn take_in(&mut self, stored: Option<Leaderboard>) {
        let Some(leaderboard) = stored else { return };
        if self.is_queued(Lane::History) {
            self.scores.is_current = false;
        } else {
            *self.scores = StoredLeaderboard::current(leaderboard);
            self.scores.exists = self.has_leaderboard_file();
        }
    }

    fn has_leaderboard_file(&self) -> bool {
        self.dir.path(LEADERBOARD_FILE).is_ok_and(|path| path.exists())
    }

    pub(super) fn enqueue(
        &mut self,
        lane: Lane,
        write: impl FnMut(&mut Self) -> Result<(), StoreError> + 'static,
    ) {
        self.queue.push((lane, Box::new(write)));
    }

    pub(super) fn is_queued(&self, lane: Lane) -> bool {
        self.queue.iter().any(|(queued, _)| *queued == lane)
    }

    /// Also lets go of those that are done with.
    fn save_journals(&mut self) -> bool {
        let dir = &self.dir;
        let is_done =
            |game: &OpenGame, release| game.release == Some(release) && game.awaited.is_empty();
        self.games
            .extract_if(.., |game| is_done(game, Release::Delete))
            .for_each(|game| game.file.delete(dir));
        let saved = self.games.iter_mut().rev().try_for_each(|game| game.file.save(dir));
        self.games
            .extract_if(.., |game| is_done(game, Release::Shelve) && game.file.is_saved())
            .for_each(|mut game| game.file.set_shelved(true, dir));
        dir.report(saved).is_some()
    }

    fn look_for_vanished_files(&mut self) {
        let queued = self.queue.len();
        if self.settings.has_vanished(&self.dir) && !self.is_queued(Lane::Settings) {
            self.enqueue(Lane::Settings, |own| own.settings.write(&own.dir, |_| {}));
        }
        if LazyCell::get(&self.scores).is_some_and(|it| it.exists) && !self.has_leaderboard_file() {
            self.queue_rebuild();
        }
        if let Some(dir) = self.dir.dir().ok().filter(|_| self.queue.len() > queued) {
            self.dir.tell(Notice::Vanished(dir.to_owned()));
        }
    }
}
