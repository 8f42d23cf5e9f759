use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::board_source::mode_of_last_layout;
use super::job::{Job, Waker};
use super::{Acted, BoardSource, Importing, LiveGame, Overrides, TimeSource};
use crate::board::Level;
use crate::deal::Referee;
use crate::formats::{code, link};
use crate::game::{Action, Effect, Event, Game, Layout, Mode, Move, Point, Refusal, Rules, Status};
use crate::store::{
    Assists, Claimed, DataDir, GameId, LeftGames, NewRecord, Profile, SavedGame, Table,
};

/// How long what could not be saved waits for the next try, if no move comes first.
const RETRY_AFTER: Duration = Duration::from_secs(2);
const RETRY_AFTER_BUSY: Duration = Duration::from_millis(100);

/// One run of the game, in a window or a terminal. It hands every change to the profile before a call returns.
pub struct Session {
    pub profile: Profile,
    pub importing: Importing,
    overrides: Overrides,
    /// Whether the next game is strict, if its mode allows. Like the mode, it follows the current game.
    strict: bool,
    time: TimeSource,
    waker: Waker,
    current: LiveGame,
    /// The unfinished game that a new one last took the place of.
    replaced: Option<LiveGame>,
    /// The latest retry, and the table of the game that it repeats. Moved mines can give it another.
    retried: Option<(GameId, Table)>,
    last_save: Duration,
}

impl Session {
    /// Opens on the game that was last left unfinished, paused, or else on a new one.
    pub fn open(mut profile: Profile, overrides: Overrides, time: TimeSource) -> Self {
        let player = overrides.player(&profile);
        let LeftGames { latest, replaced } = profile.take_left_games(!overrides.fresh, player);
        let (table, strict) = (profile.settings().table, profile.settings().strict);
        let (rules, competes) = (overrides.rules(&profile), overrides.competes(&profile));
        let fresh = || BoardSource::Random(table).new_game(rules, strict, competes);
        let mut session = Self {
            current: LiveGame::new(latest.unwrap_or_else(fresh), time.clone()),
            replaced: replaced.map(|saved| LiveGame::new(saved, time.clone())),
            waker: Arc::new(|| {}),
            retried: None,
            last_save: Duration::ZERO,
            profile,
            importing: Importing::default(),
            overrides,
            strict,
            time,
        };
        session.follow_strictness();
        session.save();
        session
    }

    pub fn live(&self) -> &LiveGame {
        &self.current
    }

    pub fn replaced(&self) -> Option<&LiveGame> {
        self.replaced.as_ref()
    }

    pub fn can_bring_back(&self) -> bool {
        self.replaced.is_some()
    }

    /// The rules that the next game gets.
    pub fn rules(&self) -> Rules {
        self.overrides.rules(&self.profile)
    }

    /// The records beside the best time that the current game holds. Only a speed player is told of them.
    pub fn new_records(&self) -> Vec<NewRecord> {
        if !self.profile.settings().is_for_speed() {
            return Vec::new();
        }
        self.profile.leaderboard().records_of(self.current.table(), self.current.id())
    }

    /// Whether the player is told that the current game is in the scores.
    pub fn has_score(&self) -> bool {
        self.place().is_some() || !self.new_records().is_empty()
    }

    /// The current game's place on the leaderboard, from 1.
    pub fn place(&self) -> Option<usize> {
        self.profile.leaderboard().place(self.current.table(), self.current.id())
    }

    /// Those in force. A game that began under Competition rules keeps them to its end.
    pub fn assists(&self) -> Assists {
        if self.is_competing() {
            Assists::default()
        } else {
            self.profile.settings().chosen_assists
        }
    }

    pub fn act(&mut self, action: Action) -> Result<Acted, Refusal> {
        // The window can leave a game that has only flags, and so has no clock to stop yet.
        if self.overrides.in_terminal {
            self.leave_competition();
        }
        self.allow(&action)?;
        let assists = self.assists();
        self.current.act_assisted(action, assists, &self.waker).inspect(|_| self.save())
    }

    /// Asks for a hint, or for its next step. [`Self::work`] brings the answer.
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.allow(&Action::Hint)?;
        self.current.ask_for_hint().inspect(|()| self.save())
    }

    pub fn turn_hint_back(&mut self) {
        self.current.turn_hint_back();
    }

    pub fn toggle_odds(&mut self) -> Result<(), Refusal> {
        self.allow(&Action::Odds)?;
        self.current.toggle_odds().inspect(|()| self.save())
    }

    /// Sets the open-or-flag toggle, which belongs to the game.
    pub fn set_flagging(&mut self, flagging: bool) {
        self.current.set_flagging(flagging);
        self.save();
    }

    /// Puts a hint away, and cancels a deal.
    pub fn dismiss(&mut self) {
        self.current.dismiss();
    }

    /// Notes where the pointer is, for the replay, no more often than that can show.
    pub fn point_at(&mut self, point: Point) {
        let events = self.current.game().events();
        let is_recent = |event: &Event| {
            matches!(event.action, Action::Point(_))
                && self.current.time_ms() - event.time_ms < Point::STEP_MS
        };
        if !events.last().is_some_and(is_recent)
            && events.len() < Point::MOST_EVENTS
            && !self.profile.is_failing()
        {
            self.act(Action::Point(point)).ok();
        }
    }

    /// The code of the current board, once it is laid.
    pub fn code(&mut self) -> Option<String> {
        self.disclose(|game, layout| code::write(layout, mode_of_last_layout(game)))
    }

    /// The same as a link.
    pub fn link(&mut self) -> Option<String> {
        self.disclose(|_, layout| link::write(layout))
    }

    /// It gives the mines away, so a game under way becomes practice.
    fn disclose(&mut self, write: impl FnOnce(&Game, &Layout) -> String) -> Option<String> {
        let game = self.current.game();
        let written = write(game, game.layout()?);
        self.act(Action::Disclose).ok();
        Some(written)
    }

    /// `wake` is called, from another thread, when a job has something to take in.
    pub fn on_work_done(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker = Arc::new(wake);
    }

    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    /// Reads stored files in the background. Dropping the job stops the reading.
    pub fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(DataDir) -> T + Send + 'static,
    ) -> Job<T> {
        let dir = self.profile.dir().clone();
        Job::spawn(&self.waker, move |progress| {
            work(dir.in_background(Some(progress.cancel.clone())))
        })
    }

    /// Work of the caller's own, which wakes it as the session's does.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        Job::spawn(&self.waker, |_| work())
    }

    pub(super) fn now(&self) -> Duration {
        self.time.now()
    }

    /// Moves dealing and solving on, waiting for each as long as `timeout` allows.
    /// Returns the first move, if a deal has just ended and let it be played.
    pub fn work(&mut self, timeout: Duration) -> Option<(Move, Effect)> {
        if self.profile.settings().counters {
            self.current.find_routes(&self.profile.settings().figures, &self.waker);
        }
        let (played, effect) = self.current.work(&self.waker, timeout)?;
        let effect = self.current.follow_with_autopilot(effect, self.assists());
        self.save();
        Some((played, effect))
    }

    /// Stores the running clock, if a second has begun since the last event, and has the profile try
    /// again what it could not save. Call it when [`Self::next_tick`] says.
    pub fn tick(&mut self) {
        if self.current.time_ms() / 1000 > self.current.game().time_ms() / 1000 {
            self.act(Action::Tick).ok();
        } else if self.profile.is_failing()
            && self.time.now() >= self.last_save + self.retry_after()
        {
            self.save();
        }
    }

    /// `None` while nothing will happen by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.current.game().status() == Status::Playing {
            return Some(Duration::from_millis(1000 - self.current.time_ms() % 1000));
        }
        self.profile.is_failing().then(|| self.retry_after())
    }

    pub fn start(&mut self, source: BoardSource) {
        self.switch_to(LiveGame::new(
            source.new_game(self.rules(), self.strict, self.competes()),
            self.time.clone(),
        ));
    }

    /// As [`Self::start`], strict or not whatever the settings say, and so are the games after it.
    pub fn start_as(&mut self, source: BoardSource, strict: bool) {
        self.strict = strict;
        self.start(source);
    }

    /// Whether the next game is strict, if its mode and size allow.
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// Like a change of rules, it reaches the current game only if that has not been touched.
    pub fn set_strict(&mut self, strict: bool) {
        self.strict = strict;
        if !self.current.saved().is_touched() {
            self.retry();
        }
    }

    /// Whether the next game on a fresh board is played under Competition rules.
    pub fn competes(&self) -> bool {
        self.overrides.competes(&self.profile)
    }

    /// A game under way cannot take them up, but gives them up at once.
    pub fn set_competition(&mut self, competition: bool) {
        self.overrides.first_click.take_if(|_| competition);
        self.profile.change_settings(move |settings| settings.competition = competition);
        let game = self.current.game();
        if game.status() == Status::Ready && !game.setup().known {
            self.retry();
        } else if !competition {
            self.leave_competition();
        }
    }

    /// Deals the board that was offered in place of one that could not be found.
    pub fn take_offer(&mut self, mode: Mode) {
        let table = Table { mode, ..self.current.table() };
        let seed = self.current.saved().seed;
        self.start(
            seed.map_or(BoardSource::Random(table), |seed| BoardSource::Seeded(table, seed)),
        );
    }

    /// A new game on a fresh board like the current one, or after a daily board like the usual one.
    pub fn new_game(&mut self) {
        self.start(BoardSource::Random(self.next_table()));
    }

    /// A new game on this kind of board, which later runs open on too.
    pub fn choose(&mut self, table: Table) {
        self.start(BoardSource::Random(table));
        self.profile.change_settings(move |settings| {
            settings.table = table;
            if table.spec.level().is_none() {
                settings.custom = Some(table.spec);
            }
        });
    }

    /// A new game on the very same mines.
    pub fn retry(&mut self) {
        // The game can be brought back, with all that the retry has shown of its mines.
        if self.current.game().status().is_under_way() {
            self.act(Action::Disclose).ok();
        }
        let table = self.next_table();
        self.start(BoardSource::of(self.current.saved()));
        self.retried = Some((self.current.id(), table));
    }

    /// Goes on with that daily board if it has been begun, and otherwise starts it.
    pub fn play_daily(&mut self, day: Date, level: Level) {
        let is_begun =
            |live: &LiveGame| live.daily() == Some((day, level)) && live.saved().is_unfinished();
        if self.replaced.as_ref().is_some_and(is_begun) {
            self.bring_back();
        } else if !is_begun(&self.current) {
            let first = self.profile.daily_attempts().on(day, level).map(|attempt| attempt.game);
            match first.and_then(|game| self.profile.claim_game(game)) {
                Some(claimed) => self.resume(claimed),
                None => self.start(BoardSource::Daily(day, level)),
            }
        }
    }

    /// A practice game that goes on from where this one stands, paused.
    pub fn start_from(&mut self, game: &Game) {
        self.switch_to(LiveGame::new(SavedGame::new(game.branch()), self.time.clone()));
    }

    /// Swaps the current game for the one that it replaced, which comes back paused.
    pub fn bring_back(&mut self) -> bool {
        self.replaced.take().map(|game| self.go_back_to(game)).is_some()
    }

    /// Goes on with an unfinished game, which comes back paused.
    pub fn resume(&mut self, claimed: Claimed) {
        let saved = self.profile.take_game(claimed);
        self.go_back_to(LiveGame::new(saved, self.time.clone()));
    }

    /// A change of rules reaches the current game only if that has not been touched.
    pub fn change_rules(&mut self, rules: Rules) {
        self.overrides.first_click.take_if(|chosen| *chosen != rules.first_click);
        let keep_first_click = self.overrides.first_click.is_some();
        self.profile.change_settings(move |settings| {
            let first_click = if keep_first_click { settings.rules } else { rules }.first_click;
            settings.rules = Rules { first_click, ..rules };
        });
        if !self.current.saved().is_touched() {
            self.retry();
        }
    }

    /// Stores the clock and lets go of a game that is over. Without it, only the last second is lost.
    pub fn close(&mut self) {
        if self.current.game().status().is_over() {
            self.new_game();
        }
        self.stop_clock();
        self.profile.close();
    }

    /// Whether Competition rules bind the current game. In the terminal they never do.
    fn is_competing(&self) -> bool {
        self.current.game().is_competition() && !self.overrides.in_terminal
    }

    fn allow(&self, action: &Action) -> Result<(), Refusal> {
        use Action::{Hint, Odds, Pause, Undo};
        let is_barred = matches!(action, Pause | Undo | Hint | Odds);
        if is_barred && self.is_competing() {
            return Err(Refusal::WrongMoment);
        }
        Ok(())
    }

    fn leave_competition(&mut self) {
        let game = self.current.game();
        if game.is_competition() && game.status() == Status::Playing {
            self.stop_clock();
            self.act(Action::Resume).ok();
        }
    }

    /// Whatever the rules. A game under Competition rules is then no longer one.
    fn stop_clock(&mut self) {
        if self.current.game().status() == Status::Playing {
            self.current.pause();
            self.save();
        }
    }

    fn go_back_to(&mut self, game: LiveGame) {
        self.profile.set_replaced(game.id(), false);
        let table = game.table();
        if self.profile.settings().table == self.current.table() && game.daily().is_none() {
            self.profile.change_settings(move |settings| settings.table = table);
        }
        self.switch_to(game);
        self.follow_strictness();
    }

    fn next_table(&self) -> Table {
        match self.retried {
            _ if self.current.daily().is_some() => self.profile.settings().table,
            Some((retry, table)) if retry == self.current.id() => table,
            _ => self.current.table(),
        }
    }

    fn retry_after(&self) -> Duration {
        if self.profile.is_busy() { RETRY_AFTER_BUSY } else { RETRY_AFTER }
    }

    fn follow_strictness(&mut self) {
        let setup = self.current.game().setup();
        if setup.mode != Mode::Classic
            && Referee::takes(setup.spec)
            && self.current.daily().is_none()
            && self.current.ghost().is_none()
        {
            self.strict = setup.strict;
        }
    }

    fn switch_to(&mut self, next: LiveGame) {
        let is_unfinished = self.current.saved().is_unfinished();
        if is_unfinished {
            self.profile.set_replaced(self.current.id(), true);
            self.current.pause();
            self.save();
        }
        let former = std::mem::replace(&mut self.current, next);
        if let Some(gone) = if is_unfinished { self.replaced.replace(former) } else { Some(former) }
        {
            self.profile.release_game(gone.saved(), self.overrides.player(&self.profile));
        }
        self.save();
    }

    fn save(&mut self) {
        self.last_save = self.time.now();
        self.current.summarise(&self.waker, Duration::ZERO);
        let player = self.overrides.player(&self.profile);
        if self.current.game().status() == Status::Playing
            && self.current.game().practice().is_none()
        {
            self.profile.replace_left_games(self.current.table(), &player);
        }
        self.profile.save_game(self.current.saved(), self.current.summary().copied(), player);
    }
}
