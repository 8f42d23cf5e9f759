use std::sync::Arc;

use jiff::civil::Date;

use crate::board::Level;
use crate::game::{Action, Event, Game, Move, Practice, Status};
use crate::replay::Ghost;
use crate::stats::{Attempt, AttemptResult, GameId, Table};

/// A game's opening lasts this long, unless a tenth of its safe cells are open sooner.
const OPENING_MS: u64 = 5000;

/// A game, with what is stored beside its record.
#[derive(Clone)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
    /// What the mines are to be laid from, where the player chose it.
    pub seed: Option<u64>,
    /// The day whose daily board this is.
    pub day: Option<Date>,
    /// The open-or-flag toggle is on flag.
    pub flagging: bool,
    /// What it is a race against.
    pub ghost: Option<Arc<Ghost>>,
}

impl SavedGame {
    pub fn new(game: Game) -> Self {
        Self { id: GameId::random(), game, seed: None, day: None, flagging: false, ghost: None }
    }

    pub fn table(&self) -> Table {
        Table::of(self.game.setup())
    }

    pub fn daily(&self) -> Option<(Date, Level)> {
        self.day.zip(self.table().spec.level())
    }

    /// Whether the player has done anything to it.
    pub fn is_touched(&self) -> bool {
        let is_mark = |event: &Event| matches!(event.action, Action::Move(Move::Mark(_)));
        self.has_shown_something() || self.game.events().iter().any(is_mark)
    }

    /// Whether there is something in it to come back to.
    pub fn is_unfinished(&self) -> bool {
        self.is_touched() && !self.game.status().is_over()
    }

    /// Whether it is unfinished and more than a false start, of which a fast player leaves
    /// hundreds.
    pub fn is_worth_keeping(&self) -> bool {
        let is_barely_open = self.game.opened().len() * 10 < self.table().spec.safe_cells();
        let is_false_start = self.game.time_ms() < OPENING_MS && is_barely_open;
        self.is_unfinished() && (!is_false_start || self.day.is_some())
    }

    /// Returns `None` unless the game is on a daily board.
    pub fn attempt(&self, result: Option<AttemptResult>, today: Date) -> Option<Attempt> {
        Some(Attempt::new(self.daily()?, self.id, result, today))
    }

    /// Whether help would cost the player something: a ranking, or a daily streak.
    pub fn help_would_cost(&self) -> bool {
        let counts = !self.game.setup().known || self.day.is_some();
        counts && self.game.help().is_none() && self.game.first_outcome().is_none()
    }

    /// Whether it was ranked, and has taken help or is being `given_up` after its second move.
    pub(in crate::store) fn is_forfeit(&self, given_up: bool) -> bool {
        let game = &self.game;
        // A salvaged game is practice from its first event, and through no choice of the player's.
        let is_salvaged =
            game.events().first().is_some_and(|first| first.action == Action::Disclose);
        let forfeits = match game.help() {
            Some(Practice::WinByFlags | Practice::Autopilot) => false,
            Some(Practice::KnownBoard) => game.later_moves() > 0 && !is_salvaged,
            Some(_) => true,
            None => game.later_moves() > 0 && given_up,
        };
        forfeits && !game.setup().known && game.first_outcome().is_none()
    }

    /// Whether the player has learnt anything of its mines, by a move or by its code.
    pub(in crate::store) fn has_shown_something(&self) -> bool {
        self.game.status() != Status::Ready
            || self.game.events().iter().any(|event| event.action == Action::Disclose)
    }
}
