use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::TimeSource;
use super::advice::{Advice, Focus, Hinting};
use super::clock::Clock;
use super::job::{Job, Waker};
use crate::board::{Cell, Level};
use crate::deal::{self, Dice, NoBoard};
use crate::game::{Action, Effect, Event, Game, Layout, Mode, Move, Refusal, Rules, Setup, Status};
use crate::replay::{Clicks, Replay, Summary};
use crate::solver::Analysis;
use crate::solver::proof::HintPage;
use crate::store::{GameId, Journal, Table};

/// Most no-guess boards take a millisecond. Waiting this long keeps them in the click's own frame.
const QUICK_DEAL: Duration = Duration::from_millis(8);

/// Where a new game's mines come from.
#[derive(Clone, Debug)]
pub enum BoardSource {
    Random(Table),
    Seeded(Table, u64),
    /// Played as it is: no mine moves.
    Known(Arc<Layout>, Mode),
    Daily(Date, Level),
}

/// A no-guess deal that did not end with the click that began it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    Running { progress: f32 },
    Failed { start: Cell },
}

enum Deal {
    Running(Cell, Job<Result<Layout, NoBoard>>),
    Failed(Cell),
}

/// A game with its clock, its journal and its background work.
pub struct LiveGame {
    pub(super) game: Game,
    pub(super) journal: Journal,
    clock: Clock,
    deal: Option<Deal>,
    advice: Advice,
    shows_odds: bool,
    summary: Option<Summary>,
}

impl LiveGame {
    pub(super) fn new(source: BoardSource, rules: Rules, time: TimeSource) -> Self {
        let mut daily = None;
        let (Table { spec, mode }, seed, layout) = match source {
            BoardSource::Daily(day, level) => {
                daily = Some(day);
                let written = i64::from(day.year()) * 10_000
                    + i64::from(day.month()) * 100
                    + i64::from(day.day());
                let layout = deal::daily(level, written.unsigned_abs());
                (Table { spec: level.spec(), mode: Mode::NoGuess }, None, Some(layout.into()))
            }
            BoardSource::Random(table) => (table, None, None),
            BoardSource::Seeded(table, seed) => (table, Some(seed), None),
            BoardSource::Known(layout, mode) => {
                (Table { spec: layout.spec(), mode }, None, Some(layout))
            }
        };
        let setup = Setup { spec, mode, rules, known: seed.is_some() || layout.is_some() };
        let laid = layout.map(|layout| Event { time_ms: 0, action: Action::Lay(layout) });
        let game = Game::replay(setup, laid).expect("the setup was made from the layout");
        let mut journal = Journal::new(seed);
        journal.daily = daily;
        Self::resumed(journal, game, time)
    }

    /// A stored game. One that was running comes back paused, at the time of its last event.
    pub(super) fn resumed(journal: Journal, game: Game, time: TimeSource) -> Self {
        let mut live = Self {
            game,
            journal,
            clock: Clock::new(time),
            deal: None,
            advice: Advice::default(),
            shows_odds: false,
            summary: None,
        };
        live.pause();
        live
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn id(&self) -> GameId {
        self.journal.id
    }

    pub fn table(&self) -> Table {
        Table::of(self.game.setup())
    }

    /// What the clock shows now.
    pub fn time_ms(&self) -> u64 {
        self.clock.read_ms().unwrap_or(self.game.time_ms())
    }

    /// The cell that a known board is meant to be started on, until it has been started.
    pub fn start_cell(&self) -> Option<Cell> {
        self.game.layout()?.start().filter(|_| self.game.status() == Status::Ready)
    }

    /// Whether the player has done anything to it.
    pub fn is_touched(&self) -> bool {
        let is_mark = |event: &Event| matches!(event.action, Action::Move(Move::Mark(_)));
        self.has_shown_something() || self.game.events().iter().any(is_mark)
    }

    /// Whether the player has learnt anything of its mines, by a move or by its code.
    pub(super) fn has_shown_something(&self) -> bool {
        self.game.status() != Status::Ready
            || self.game.events().iter().any(|event| event.action == Action::Disclose)
    }

    /// Whether there is something in it to come back to.
    pub fn is_unfinished(&self) -> bool {
        self.is_touched() && !self.game.status().is_over()
    }

    pub fn daily(&self) -> Option<(Date, Level)> {
        self.journal.daily.zip(self.table().spec.level())
    }

    /// The game's figures, while it is over.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// The game so far, under the name that it was finished with.
    pub fn replay(&self) -> Replay {
        self.replay_of(self.game.clone())
    }

    pub(super) fn replay_of(&self, game: Game) -> Replay {
        let (player, date) =
            self.journal.finished().map(|(name, date)| (name.as_str().to_owned(), date)).unzip();
        Replay { clicks: Clicks::of(&game), game, player: player.unwrap_or_default(), date }
    }

    pub fn dealing(&self) -> Option<Dealing> {
        Some(match *self.deal.as_ref()? {
            Deal::Running(_, ref job) => Dealing::Running { progress: job.progress() },
            Deal::Failed(start) => Dealing::Failed { start },
        })
    }

    /// The hint that was asked for or, after losing a no-guess game, the safe move that was there.
    pub fn hint(&self) -> Option<Hinting<'_>> {
        self.advice.hint().filter(|_| self.game.status() != Status::Paused)
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds && self.game.status() == Status::Playing
    }

    /// The odds of the current position, if they are shown and have been worked out.
    pub fn odds(&self) -> Option<&Analysis> {
        self.advice.odds().filter(|_| self.shows_odds())
    }

    /// What would deal this game again.
    pub(super) fn source(&self) -> BoardSource {
        if let Some((day, level)) = self.daily() {
            return BoardSource::Daily(day, level);
        }
        match (self.game.layout(), self.journal.seed) {
            (Some(layout), _) => BoardSource::Known(Arc::clone(layout), self.game.setup().mode),
            (None, Some(seed)) => BoardSource::Seeded(self.table(), seed),
            (None, None) => BoardSource::Random(self.table()),
        }
    }

    /// Applies the action at the clock's time, laying the mines first if it needs them.
    /// [`Refusal::NotLaid`] means that they are being dealt, or could not be.
    pub(super) fn act(&mut self, action: Action, waker: &Waker) -> Result<Effect, Refusal> {
        if matches!(self.deal, Some(Deal::Running(..))) {
            return Err(Refusal::NotLaid);
        }
        // A daily board has one attempt, which a stray click must not spend.
        if let (Action::Move(Move::Open(cell)), Some(start)) = (&action, self.start_cell())
            && *cell != start
            && self.daily().is_some()
        {
            return Err(Refusal::WrongMoment);
        }
        match (self.apply(action.clone()), action) {
            (Err(Refusal::NotLaid), Action::Move(first)) => {
                self.deal(first.cell(), waker).ok_or(Refusal::NotLaid)
            }
            (result, _) => result,
        }
    }

    /// Takes the next step of a hint.
    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.apply(Action::Hint)?;
        self.advice.ask(HintPage::Region);
        Ok(())
    }

    pub(super) fn dismiss(&mut self) {
        self.advice.dismiss();
        self.deal = None;
    }

    pub(super) fn toggle_odds(&mut self) -> Result<(), Refusal> {
        // Before the first click every cell is safe, or the board's start is given.
        if self.game.status() != Status::Playing {
            return Err(Refusal::WrongMoment);
        }
        if !self.shows_odds {
            self.apply(Action::Odds)?;
        }
        // A hint hides the odds.
        self.shows_odds = !self.shows_odds || self.hint().is_some();
        self.advice.dismiss();
        Ok(())
    }

    /// Moves the background work on, waiting for each part as long as `patience` allows.
    /// Returns the first move, if a deal has just ended and let it be played.
    pub(super) fn work(&mut self, waker: &Waker, patience: Duration) -> Option<(Move, Effect)> {
        let played = self.finish_deal(patience);
        let game = &self.game;
        let focus = game.last_move().map_or(game.grid().centre(), Move::cell);
        self.advice.pursue_hint(waker, patience, game, Focus::Near(focus));
        if self.shows_odds() {
            self.advice.pursue_odds(waker, patience, game.position());
        }
        played
    }

    /// Does nothing unless the clock runs.
    pub(super) fn pause(&mut self) {
        self.apply(Action::Pause).ok();
    }

    fn deal(&mut self, start: Cell, waker: &Waker) -> Option<Effect> {
        let Setup { spec, rules: Rules { first_click, .. }, mode, .. } = self.game.setup();
        let mut dice = Dice::from_seed(self.journal.seed.unwrap_or_else(rand::random));
        if mode == Mode::Classic {
            return self.begin(deal::classic(spec, start, first_click, &mut dice), start);
        }
        let job = Job::spawn(waker, move |line| {
            deal::no_guess(spec, start, first_click, &mut dice, |share| line.report(share))
        });
        self.deal = Some(Deal::Running(start, job));
        self.finish_deal(QUICK_DEAL).map(|(_, effect)| effect)
    }

    fn finish_deal(&mut self, patience: Duration) -> Option<(Move, Effect)> {
        let Some(Deal::Running(start, ref job)) = self.deal else { return None };
        let dealt = job.finished(patience)?;
        self.deal = dealt.is_err().then_some(Deal::Failed(start));
        Some((Move::Open(start), self.begin(dealt.ok()?, start)?))
    }

    fn begin(&mut self, layout: Layout, start: Cell) -> Option<Effect> {
        self.apply(Action::Lay(layout.into()))
            .and_then(|_| self.apply(Action::Move(Move::Open(start))))
            .ok()
    }

    fn apply(&mut self, action: Action) -> Result<Effect, Refusal> {
        let event = Event { time_ms: self.time_ms(), action };
        let open_before = self.game.opened().len();
        let was_over = self.game.status().is_over();
        let effect = self.game.apply(event.clone())?;
        self.journal.record(&event);
        let status = self.game.status();
        match status {
            Status::Playing => self.clock.keep_running_from(event.time_ms),
            _ => self.clock.stop(),
        }
        if self.game.opened().len() != open_before || status.is_over() != was_over {
            self.advice.position_changed();
            self.summary =
                status.is_over().then(|| Summary::of(&self.game, Clicks::of(&self.game)));
        }
        if status == Status::Lost && self.game.setup().mode == Mode::NoGuess && self.game.can_undo()
        {
            self.advice.ask(HintPage::Cell);
        }
        Ok(effect)
    }
}
