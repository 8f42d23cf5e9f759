use std::sync::Arc;

use super::TimeSource;
use super::clock::Clock;
use crate::board::Cell;
use crate::deal::{self, Dice};
use crate::game::{Action, Effect, Event, Game, Layout, Mode, Move, Refusal, Rules, Setup, Status};
use crate::store::{GameId, Journal, Table};

/// Where a new game's mines come from.
#[derive(Clone, Debug)]
pub enum BoardSource {
    Random(Table),
    Seeded(Table, u64),
    /// Played as it is: no mine moves.
    Known(Arc<Layout>, Mode),
}

/// A game with its clock and its journal.
pub struct LiveGame {
    pub(super) game: Game,
    pub(super) journal: Journal,
    clock: Clock,
}

impl LiveGame {
    pub(super) fn new(source: BoardSource, rules: Rules, time: TimeSource) -> Self {
        let (Table { spec, mode }, seed, layout) = match source {
            BoardSource::Random(table) => (table, None, None),
            BoardSource::Seeded(table, seed) => (table, Some(seed), None),
            BoardSource::Known(layout, mode) => {
                (Table { spec: layout.spec(), mode }, None, Some(layout))
            }
        };
        let setup = Setup { spec, mode, rules, known: seed.is_some() || layout.is_some() };
        let laid = layout.map(|layout| Event { time_ms: 0, action: Action::Lay(layout) });
        let game = Game::replay(setup, laid).expect("the setup was made from the layout");
        Self { game, journal: Journal::new(seed), clock: Clock::new(time) }
    }

    /// A stored game. One that was running comes back paused, at the time of its last event.
    pub(super) fn resumed(journal: Journal, game: Game, time: TimeSource) -> Self {
        let mut live = Self { game, journal, clock: Clock::new(time) };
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
        self.game.status() != Status::Ready
            || self
                .game
                .events()
                .iter()
                .any(|event| matches!(event.action, Action::Move(Move::Mark(_))))
    }

    /// Whether there is something in it to come back to.
    pub fn is_unfinished(&self) -> bool {
        self.is_touched() && !self.game.status().is_over()
    }

    /// What would deal this game again.
    pub(super) fn source(&self) -> BoardSource {
        match (self.game.layout(), self.journal.seed) {
            (Some(layout), _) => BoardSource::Known(Arc::clone(layout), self.game.setup().mode),
            (None, Some(seed)) => BoardSource::Seeded(self.table(), seed),
            (None, None) => BoardSource::Random(self.table()),
        }
    }

    /// Applies the action at the clock's time, laying the mines first if it needs them.
    pub(super) fn act(&mut self, action: Action) -> Result<Effect, Refusal> {
        match (self.apply(action.clone()), &action) {
            (Err(Refusal::NotLaid), Action::Move(first)) => {
                let Setup { spec, rules, .. } = self.game.setup();
                let mut dice = Dice::from_seed(self.journal.seed.unwrap_or_else(rand::random));
                let layout = deal::classic(spec, first.cell(), rules.first_click, &mut dice);
                self.apply(Action::Lay(layout.into()))?;
                self.apply(action)
            }
            (result, _) => result,
        }
    }

    /// Does nothing unless the clock runs.
    pub(super) fn pause(&mut self) {
        self.apply(Action::Pause).ok();
    }

    fn apply(&mut self, action: Action) -> Result<Effect, Refusal> {
        let event = Event { time_ms: self.time_ms(), action };
        let effect = self.game.apply(event.clone())?;
        self.journal.record(&event);
        match self.game.status() {
            Status::Playing => self.clock.keep_running_from(event.time_ms),
            _ => self.clock.stop(),
        }
        Ok(effect)
    }
}
