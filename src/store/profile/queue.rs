//! The one queue of unsaved work. Every change is tried at once, and what fails waits there for the next try.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::thread::JoinHandle;
use std::time::Duration;

use crate::store::cached::{Cached, Early};
use crate::store::journal::Note;
use crate::store::journal_file::JournalFile;
use crate::store::{
    DataDir, FileKind, GameId, Leaderboard, Learnt, Notice, Settings, StoreError, Table,
};

/// Doing it twice must be the same as doing it once.
type Write = Box<dyn FnMut(&mut Profile) -> Result<(), StoreError>>;

pub struct Profile {
    pub(super) dir: DataDir,
    pub(super) settings: Cached<Settings>,
    pub(super) leaderboard: Early<Leaderboard>,
    /// The latest last.
    pub(super) games: Vec<OpenGame>,
    /// The unfinished games that this run has let go of, oldest first, with how many moves each has.
    pub(super) released: Vec<(usize, GameId)>,
    /// The ranked games that earlier runs left, and that this one has not gone on with.
    pub(super) passed_over: Vec<(Table, GameId)>,
    pub(super) unsaved_learnt: Vec<Learnt>,
    pub(super) housekeeping: Option<JoinHandle<()>>,
    queue: Vec<(FileKind, Write)>,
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
    Keep,
    Delete,
}

impl Profile {
    pub fn open(dir: DataDir) -> Self {
        let (settings, leaderboard) = (Cached::open(&dir), Cached::open_early(&dir));
        // So that the player hears before a game, and not after it, that nothing can be saved.
        dir.report(dir.lock());
        let (games, housekeeping, queue, told) = Default::default();
        Self {
            dir,
            settings,
            leaderboard,
            games,
            housekeeping,
            queue,
            released: Vec::new(),
            passed_over: Vec::new(),
            unsaved_learnt: Vec::new(),
            is_failing: false,
            is_busy: false,
            has_had_error: false,
            told,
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
            || self.is_queued(FileKind::History)
            || self.unsaved_learnt.iter().any(|learnt| matches!(learnt, Learnt::Exercise(..)))
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        LazyCell::force(&self.leaderboard);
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

    /// Tries all that is unsaved. The order makes a crash harmless: the last move, then its result in
    /// each file, then a note in the journal that it is there.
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
            while let Some(next) = self.queue.iter().position(|(kind, _)| !failed.contains(kind)) {
                let (kind, mut write) = self.queue.remove(next);
                let written = write(self);
                let is_busy = matches!(written, Err(StoreError::Busy));
                self.is_busy |= is_busy;
                self.has_had_error |= written.is_err() && !is_busy;
                if self.dir.report(written).is_none() {
                    // Later work on that file keeps its turn, and a click costs no more however much waits.
                    failed.push(kind);
                    self.queue.insert(next, (kind, write));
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
        LazyCell::force(&self.leaderboard);
        self.save();
        // A thread that may not wait leaves it: the work is done again another time.
        self.housekeeping.take().filter(|_| self.dir.timeout.is_none()).map(JoinHandle::join);
    }

    pub(super) fn enqueue(
        &mut self,
        kind: FileKind,
        write: impl FnMut(&mut Self) -> Result<(), StoreError> + 'static,
    ) {
        self.queue.push((kind, Box::new(write)));
    }

    pub(super) fn is_queued(&self, kind: FileKind) -> bool {
        self.queue.iter().any(|(queued, _)| *queued == kind)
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
        self.games.retain(|game| !(is_done(game, Release::Keep) && game.file.is_saved()));
        dir.report(saved).is_some()
    }

    fn look_for_vanished_files(&mut self) {
        let queued = self.queue.len();
        if self.settings.has_vanished(&self.dir) && !self.is_queued(FileKind::Settings) {
            self.enqueue(FileKind::Settings, |own| own.settings.write(&own.dir, |_| {}).map(drop));
        }
        let leaderboard = LazyCell::get(&self.leaderboard);
        if leaderboard.is_some_and(|it| it.has_vanished(&self.dir))
            && !self.is_queued(FileKind::Leaderboard)
        {
            self.enqueue(FileKind::Leaderboard, |own| {
                own.leaderboard.write(&own.dir, |_| {}).map(drop)
            });
        }
        if let Some(dir) = self.dir.dir().ok().filter(|_| self.queue.len() > queued) {
            self.dir.tell(Notice::Vanished(dir.to_owned()));
        }
    }
}
