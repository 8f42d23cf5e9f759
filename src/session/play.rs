use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::job::{Job, Waker};
use super::saver::Saver;
use super::{BoardSource, LiveGame, Overrides, TimeSource};
use crate::board::Level;
use crate::formats::code;
use crate::game::{Action, Effect, Event, Game, Move, Point, Refusal, Status};
use crate::store::{Journal, Note, Notice, Store, Table};

/// Unfinished games beyond this many are dropped, oldest first: every start reads them all.
const MOST_LEFT_GAMES: usize = 20;
const POINTER_STEP_MS: u64 = 40;
/// How long what could not be saved waits for the next try, if no move comes first.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// One run of the game, in a window or a terminal. Whatever changes is stored before a call returns.
pub struct Session {
    pub(super) saver: Saver,
    pub(super) overrides: Overrides,
    time: TimeSource,
    pub(super) waker: Waker,
    current: LiveGame,
    /// The unfinished game that a new one last took the place of.
    replaced: Option<LiveGame>,
    /// Games that are out of play, whose journals are kept until their results are safe.
    retired: Vec<LiveGame>,
    last_save: Duration,
}

impl Session {
    /// Opens on the game that was last left unfinished, paused, or else on a new one.
    pub fn open(store: Store, overrides: Overrides, time: TimeSource) -> Self {
        let saver = Saver::open(store);
        let source = BoardSource::Random(saver.settings.value.table);
        let current = LiveGame::new(source, overrides.rules(&saver.settings.value), time.clone());
        let mut session = Self {
            saver,
            overrides,
            time,
            waker: Arc::new(|| {}),
            current,
            replaced: None,
            retired: Vec::new(),
            last_save: Duration::ZERO,
        };
        session.take_over_left_games();
        session.save();
        session
    }

    pub fn live(&self) -> &LiveGame {
        &self.current
    }

    pub fn can_bring_back(&self) -> bool {
        self.replaced.is_some()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.saver.take_notices()
    }

    pub fn act(&mut self, action: Action) -> Result<Effect, Refusal> {
        let effect = self.current.act(action, &self.waker)?;
        self.save();
        Ok(effect)
    }

    /// Asks for a hint, or for its next step. [`Self::work`] brings the answer.
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.current.ask_for_hint().inspect(|()| self.save())
    }

    pub fn toggle_odds(&mut self) -> Result<(), Refusal> {
        self.current.toggle_odds().inspect(|()| self.save())
    }

    /// Puts a hint away, and cancels a deal.
    pub fn dismiss(&mut self) {
        self.current.dismiss();
    }

    /// `wake` is called, from another thread, when [`Self::work`] has something to take in.
    pub fn on_work_done(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker = Arc::new(wake);
    }

    /// Work of the caller's own, which wakes it as the session's does.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        Job::spawn(&self.waker, |_| work())
    }

    /// Moves dealing and solving on, waiting for each as long as `patience` allows.
    /// Returns the first move, if a deal has just ended and let it be played.
    pub fn work(&mut self, patience: Duration) -> Option<(Move, Effect)> {
        self.current.work(&self.waker, patience).inspect(|_| self.save())
    }

    /// Does nothing unless the clock runs.
    pub fn pause(&mut self) {
        self.act(Action::Pause).ok();
    }

    /// Stores the running clock, if a second has begun since the last event, and tries again what
    /// could not be saved. Call it when [`Self::next_tick`] says.
    pub fn tick(&mut self) {
        if self.current.time_ms() / 1000 > self.current.game.time_ms() / 1000 {
            self.act(Action::Tick).ok();
        } else if self.saver.is_failing() && self.time.now() >= self.last_save + RETRY_AFTER {
            self.save();
        }
    }

    /// `None` while nothing will happen by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.current.game.status() == Status::Playing {
            return Some(Duration::from_millis(1000 - self.current.time_ms() % 1000));
        }
        self.saver.is_failing().then_some(RETRY_AFTER)
    }

    pub fn start(&mut self, source: BoardSource) {
        self.switch_to(LiveGame::new(source, self.rules(), self.time.clone()));
    }

    /// Goes on with that daily board if it has been begun, and otherwise starts it.
    pub fn play_daily(&mut self, day: Date, level: Level) {
        let is_begun = |live: &LiveGame| live.daily() == Some((day, level)) && live.is_unfinished();
        if self.replaced.as_ref().is_some_and(is_begun) {
            self.bring_back();
        } else if !is_begun(&self.current) {
            self.start(BoardSource::Daily(day, level));
        }
    }

    /// A practice game that goes on from where this one stands, paused.
    pub fn start_from(&mut self, game: &Game) {
        self.switch_to(LiveGame::resumed(Journal::new(None), game.branch(), self.time.clone()));
    }

    /// The code of the current board, once it is laid. It gives the mines away, so a game under way becomes practice.
    pub fn code(&mut self) -> Option<String> {
        let code = code::write(self.current.game.layout()?, self.current.table().mode);
        self.act(Action::Disclose).ok();
        Some(code)
    }

    /// Notes where the pointer is, for the replay, no more often than that can show.
    pub fn point_at(&mut self, point: Point) {
        let events = self.current.game.events();
        let is_recent = |event: &Event| {
            matches!(event.action, Action::Point(_))
                && self.current.time_ms() - event.time_ms < POINTER_STEP_MS
        };
        if !events.last().is_some_and(is_recent)
            && events.len() < Point::MOST_EVENTS
            && !self.saver.is_failing()
        {
            self.act(Action::Point(point)).ok();
        }
    }

    /// A new game on a fresh board like the current one, or after a daily board like the usual one.
    pub fn new_game(&mut self) {
        let table = self.current.daily().map_or(self.current.table(), |_| self.settings().table);
        self.start(BoardSource::Random(table));
    }

    /// A new game on this kind of board, which later runs open on too.
    pub fn choose(&mut self, table: Table) {
        self.saver.settings.change(move |settings| {
            settings.table = table;
            if table.spec.level().is_none() {
                settings.custom = Some(table.spec);
            }
        });
        self.start(BoardSource::Random(table));
    }

    /// A new game on the very same mines.
    pub fn retry(&mut self) {
        // The game can be brought back, with all that the retry has shown of its mines.
        if self.current.game.status().is_under_way() {
            self.act(Action::Disclose).ok();
        }
        self.start(self.current.source());
    }

    /// Swaps the current game for the one that it replaced, which comes back paused.
    pub fn bring_back(&mut self) -> bool {
        let Some(mut game) = self.replaced.take() else { return false };
        game.journal.note(Note::BroughtBack);
        let table = game.table();
        if self.settings().table == self.current.table() && game.daily().is_none() {
            self.saver.settings.change(move |settings| settings.table = table);
        }
        self.switch_to(game);
        true
    }

    /// Stores the clock and lets go of a game that is over. Without it, only the last second is lost.
    pub fn close(&mut self) {
        if self.current.game.status().is_over() {
            self.new_game();
        }
        self.current.pause();
        self.save();
        self.saver.finish_releasing();
    }

    fn switch_to(&mut self, next: LiveGame) {
        let mut former = std::mem::replace(&mut self.current, next);
        if former.is_unfinished() {
            former.pause();
            former.journal.note(Note::Replaced);
            self.retired.extend(self.replaced.replace(former));
        } else {
            self.retired.push(former);
        }
        self.save();
    }

    /// Of the games that no running copy holds, takes the latest left one and the latest replaced
    /// one, and any whose result a crash kept from being stored.
    fn take_over_left_games(&mut self) {
        let (mut left_games, mut replaced_games) = (0, 0);
        let errors = self.saver.store.offer_left_games(|journal, game| {
            let live = LiveGame::resumed(journal, game, self.time.clone());
            let was_replaced = live.journal.has(&Note::Replaced);
            let (count, most) = if was_replaced {
                (&mut replaced_games, 1)
            } else {
                (&mut left_games, MOST_LEFT_GAMES)
            };
            *count += usize::from(live.is_unfinished());
            match (*count == 1 && !self.overrides.fresh, was_replaced) {
                _ if !live.is_unfinished() || *count > most => self.retired.push(live),
                (true, false) => self.current = live,
                (true, true) => self.replaced = Some(live),
                (false, _) => {}
            }
        });
        for error in errors {
            self.saver.report::<()>(Err(error));
        }
    }

    pub(super) fn save(&mut self) {
        self.last_save = self.time.now();
        self.saver.look_for_vanished_files();
        let name = self.name();
        let mut saved = true;
        self.retired.retain_mut(|live| {
            // After one failure the rest wait, so that a click costs no more however many do.
            saved = saved && (!live.has_unsaved_result() || live.save(&mut self.saver, &name));
            live.has_unsaved_result() || !live.journal.discard()
        });
        // A game that is brought back goes first: a crash must not leave two as replaced, of which one is dropped.
        for live in [&mut self.current].into_iter().chain(&mut self.replaced) {
            saved &= live.save(&mut self.saver, &name);
        }
        self.saver.finish_round(saved);
    }
}
