//! The game being played, with its clock, its deal and its hints.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;

use super::clock::Clock;
use super::counters::RouteSearch;
use super::loading::Progress;
use super::pager::{self, Found, Solving};
use super::{Hinting, Loading, Pager, TimeSource, flag_chord};
use crate::board::{Cell, Level};
use crate::deal::{self, Dice, Fairness, Forced, GradedError, Referee};
use crate::game::{Action, Effect, Event, Game, Grade, Layout, Move, Refusal, Status};
use crate::replay::{Clicks, Ghost, Readings, Summary};
use crate::solver::proof::{Hint, HintPage};
use crate::solver::{Analysis, Solver};
use crate::stats::{GameId, Table};
use crate::store::{Assists, Figure, SavedGame};

/// Most no-guess boards take a millisecond. Waiting this long keeps them in the click's own frame.
const QUICK_DEAL: Duration = Duration::from_millis(8);
/// The cells, and the events, of a game that is summed up in a few milliseconds.
const QUICK_SUMMARY: usize = 10_000;

/// What came of an action that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acted {
    Applied(Effect),
    /// The mines are being dealt, or could not be: [`LiveGame::dealing`] says which.
    Dealing,
    /// A daily board begins on this cell and no other: its one attempt must not go to a stray click.
    /// So does a race.
    StartIs(Cell),
}

/// A no-guess deal that did not end with the click that began it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    Running {
        progress: f32,
    },
    /// `nearest` is a grade of which a board was found.
    Failed {
        start: Cell,
        nearest: Option<Grade>,
    },
}

enum Deal {
    Running(Cell, Loading<Result<Layout, GradedError>>),
    Failed(Cell, Option<Grade>),
}

/// A game with its clock and its background work.
pub struct LiveGame {
    saved: SavedGame,
    clock: Clock,
    deal: Option<Deal>,
    referee: Referee,
    hint: Pager,
    shows_odds: bool,
    odds: Option<Solving>,
    /// Worked out once the game is over, like the routes.
    summary: Option<Loading<Summary>>,
    routes: RouteSearch,
}

impl LiveGame {
    /// A game that was running comes back paused, at the time of its last event.
    pub(super) fn new(saved: SavedGame, time: TimeSource) -> Self {
        let mut live = Self {
            saved,
            clock: Clock::new(time),
            deal: None,
            referee: Referee::default(),
            hint: Pager::default(),
            shows_odds: false,
            odds: None,
            summary: None,
            routes: RouteSearch::default(),
        };
        live.pause();
        live
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    pub fn table(&self) -> Table {
        self.saved.table()
    }

    /// What the clock shows now.
    pub fn time_ms(&self) -> u64 {
        self.clock.read_ms().unwrap_or(self.saved.game.time_ms())
    }

    /// The cell that a known board is meant to be started on, until it has been started.
    pub fn start_cell(&self) -> Option<Cell> {
        self.saved.game.layout()?.start().filter(|_| self.saved.game.status() == Status::Ready)
    }

    pub fn daily(&self) -> Option<(Date, Level)> {
        self.saved.daily()
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.saved.ghost.as_deref()
    }

    /// The game's figures, while it is over. Those of a large game take a moment.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()?.get()
    }

    /// What the counters may show now.
    pub fn readings(&self) -> Readings {
        match self.summary() {
            Some(&summary) => Readings::in_hindsight(summary, self.routes.get()),
            None => Readings::in_play(self.game(), Clicks::of(self.game()), self.time_ms()),
        }
    }

    pub fn dealing(&self) -> Option<Dealing> {
        Some(match *self.deal.as_ref()? {
            Deal::Running(_, ref job) => Dealing::Running { progress: job.progress() },
            Deal::Failed(start, nearest) => Dealing::Failed { start, nearest },
        })
    }

    /// The hint that was asked for or, after losing a fair or no-guess game, the safe move that was there.
    pub fn hint(&self) -> Option<Hinting<'_>> {
        self.hint.shown().filter(|_| self.saved.game.status() != Status::Paused)
    }

    /// Where a guess is forced, once a fair game's hint is ready.
    pub fn forced(&self) -> Option<&Forced> {
        self.hint.forced()
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds && self.saved.game.status() == Status::Playing
    }

    /// The odds of the current position, if they are shown and have been worked out.
    pub fn odds(&self) -> Option<&Analysis> {
        self.odds.as_ref()?.get()?.as_ref().ok().filter(|_| self.shows_odds())
    }

    /// Applies the action at the clock's time, laying the mines first if it needs them.
    fn act(&mut self, action: Action) -> Result<Acted, Refusal> {
        let opened = if let Action::Move(Move::Open(cell)) = action { Some(cell) } else { None };
        match (
            opened,
            self.start_cell().filter(|_| self.daily().is_some() || self.ghost().is_some()),
        ) {
            _ if matches!(self.deal, Some(Deal::Running(..))) => Ok(Acted::Dealing),
            (Some(cell), Some(start)) if cell != start => Ok(Acted::StartIs(start)),
            _ => match (self.apply(action), opened) {
                (Err(Refusal::NotLaid), Some(first)) => {
                    Ok(self.deal(first).map_or(Acted::Dealing, Acted::Applied))
                }
                (applied, _) => applied.map(Acted::Applied),
            },
        }
    }

    /// As [`Self::act`], with the moves that the assists add.
    pub(super) fn act_assisted(
        &mut self,
        action: Action,
        assists: Assists,
    ) -> Result<Acted, Refusal> {
        if assists.flag_chord
            && let Some((marks, flags)) = flag_chord::marks(self.game(), &action)
        {
            marks.into_iter().try_for_each(|mark| self.apply(mark).map(drop))?;
            return Ok(Acted::Applied(Effect::Flagged(flags)));
        }
        Ok(match self.act(action)? {
            Acted::Applied(effect) => Acted::Applied(self.follow_with_autopilot(effect, assists)),
            other => other,
        })
    }

    /// Returns what the move and the autopilot did together.
    pub(super) fn follow_with_autopilot(&mut self, effect: Effect, assists: Assists) -> Effect {
        if let Effect::Opened(own) = effect
            && assists.autopilot
            && !self.keeps_autopilot_out()
            && let Ok(Effect::Opened(more)) = self.apply(Action::Autopilot)
        {
            return Effect::Opened(own + more);
        }
        effect
    }

    /// It joins no game that still counts and is a daily board or past its first move: that would end a streak.
    pub fn keeps_autopilot_out(&self) -> bool {
        (self.daily().is_some() || self.game().later_moves() > 0) && self.saved.help_would_cost()
    }

    /// Takes the next step of a hint.
    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.apply(Action::Hint)?;
        if !self.hint.turn() {
            self.find_hint(HintPage::Region);
        }
        Ok(())
    }

    pub(super) fn turn_hint_back(&mut self) {
        self.hint.turn_back();
    }

    pub(super) fn dismiss(&mut self) {
        self.hint.close();
        self.deal = None;
    }

    pub(super) fn toggle_odds(&mut self) -> Result<(), Refusal> {
        // Before the first click every cell is safe, or the board's start is given.
        if self.saved.game.status() != Status::Playing {
            return Err(Refusal::WrongMoment);
        }
        if !self.shows_odds {
            self.apply(Action::Odds)?;
        }
        // A hint hides the odds.
        self.shows_odds = !self.shows_odds || self.hint().is_some();
        self.hint.close();
        Ok(())
    }

    /// Waits up to `timeout` for each background job. Returns the first move, if a deal has just
    /// finished and the move has been played.
    pub(super) fn work(&mut self, timeout: Duration) -> Option<(Move, Effect)> {
        let played = self.finish_deal(timeout);
        if self.shows_odds() {
            self.odds.get_or_insert_with(|| pager::solve(self.saved.game.position())).wait(timeout);
        } else {
            self.odds = None;
        }
        self.hint.wait(timeout);
        self.summary.iter().for_each(|summary| _ = summary.wait(timeout));
        played
    }

    /// After a loss, the hint shows what the player could have done instead of the fatal move.
    fn find_hint(&mut self, page: HintPage) {
        let game = &self.saved.game;
        let position = game.position_before_loss();
        let after_loss = (game.status() == Status::Lost).then(|| game.position().clone());
        let is_fair = game.setup().mode.forgives_guesses() && after_loss.is_none();
        let near = game.last_move().map_or(game.grid().centre(), Move::cell);
        let found = Loading::spawn(move |progress| {
            let mut solver = Solver::until(&progress.cancel);
            let hint = solver.analyse(&position).ok().and_then(|analysis| {
                let Some(after) = after_loss else {
                    return solver.hint(&position, &analysis, near);
                };
                // A fatal chord may have opened safe cells too, and those aren't alternatives to it.
                let mut others = analysis.safe().to_vec();
                others.retain(|&cell| !after.tiles[cell].is_open());
                let among = if others.is_empty() { analysis.safe() } else { &others };
                solver.prove(&position, &analysis, among, near).map(Hint::Safe)
            });
            Found { forced: is_fair.then(|| Referee::default().forced(&position)), ..hint.into() }
        });
        self.hint = Pager::open(page, found);
    }

    /// Works out, once the game is over, those of the `wanted` figures that take a search.
    pub(super) fn find_routes(&mut self, wanted: &BTreeSet<Figure>) {
        let game = &self.saved.game;
        if let Some(layout) = game.layout().filter(|_| game.status().is_over()) {
            self.routes.start(layout, wanted);
        }
    }

    /// Does nothing unless the clock runs.
    pub(super) fn pause(&mut self) {
        self.apply(Action::Pause).ok();
    }

    pub(super) fn set_flagging(&mut self, flagging: bool) {
        self.saved.flagging = flagging;
    }

    /// An ordinary game has its figures in the frame that ends it.
    pub(super) fn summarise(&mut self) {
        let (game, of) = (&self.saved.game, |game: &Game| Summary::of(game, Clicks::of(game)));
        if !game.status().is_over() || self.summary.is_some() {
            return;
        }
        self.summary = Some(if game.grid().area().max(game.events().len()) <= QUICK_SUMMARY {
            Loading::ready(of(game))
        } else {
            let game = game.clone();
            Loading::spawn(move |_| of(&game))
        });
    }

    fn deal(&mut self, start: Cell) -> Option<Effect> {
        let setup = self.saved.game.setup();
        let mut dice = Dice::from_seed(self.saved.seed.unwrap_or_else(rand::random));
        let mut work = move |progress: &Progress| {
            deal::for_mode(setup, start, &mut dice, |share| progress.report(share))
        };
        if !setup.mode.is_no_guess() {
            return self.begin(work(&Progress::default()).ok()?, start);
        }
        self.deal = Some(Deal::Running(start, Loading::spawn(work)));
        self.finish_deal(QUICK_DEAL).map(|(_, effect)| effect)
    }

    fn finish_deal(&mut self, timeout: Duration) -> Option<(Move, Effect)> {
        let Some(Deal::Running(start, ref mut job)) = self.deal else { return None };
        job.wait(timeout)?;
        let dealt = job.take()?;
        self.deal = dealt.as_ref().err().map(|error| Deal::Failed(start, error.nearest()));
        Some((Move::Open(start), self.begin(dealt.ok()?, start)?))
    }

    fn begin(&mut self, layout: Layout, start: Cell) -> Option<Effect> {
        self.apply(Action::Lay(layout.into()))
            .and_then(|_| self.apply(Action::Move(Move::Open(start))))
            .ok()
    }

    /// It takes well under a frame, so it is done at once, and no click can overtake another.
    fn judge(&mut self, event: &Event) -> Result<(), Refusal> {
        let game = &mut self.saved.game;
        // Never the board's seed, from which a player could work out the new layout.
        let mut dice = Dice::from_seed(rand::random());
        let before = self.referee.judge(game, event, Fairness::of(game.setup()), &mut dice);
        before.into_iter().try_for_each(|event| game.apply(event).map(drop))
    }

    fn apply(&mut self, action: Action) -> Result<Effect, Refusal> {
        // Sleep stops the clock too, and that must show.
        if self.clock.has_slept() && self.apply(Action::Pause).is_ok() {
            self.apply(Action::Resume)?;
        }
        let event = Event { time_ms: self.time_ms(), action };
        self.judge(&event)?;
        let open_before = self.saved.game.opened().len();
        let was_over = self.saved.game.status().is_over();
        let effect = self.saved.game.apply(event)?;
        let status = self.saved.game.status();
        match status {
            Status::Playing => self.clock.keep_running_from(self.saved.game.time_ms()),
            _ => self.clock.stop(),
        }
        if self.saved.game.opened().len() != open_before || status.is_over() != was_over {
            (self.hint, self.odds) = Default::default();
        }
        (self.summary, self.routes) = Default::default();
        if status == Status::Lost
            && self.saved.game.setup().mode.can_be_strict()
            && self.saved.game.can_undo()
            && !self.hint.is_open()
        {
            self.find_hint(HintPage::Cell);
        }
        Ok(effect)
    }
}
