use jiff::civil::Date;

use super::{GameId, Table};
use crate::board::Level;
use crate::game::{Action, Event, Game, Move, Status};

/// A game, with what is stored beside its record.
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
    /// What the mines are to be laid from, where the player chose it.
    pub seed: Option<u64>,
    /// The day whose daily board this is.
    pub day: Option<Date>,
}

impl SavedGame {
    pub fn new(game: Game) -> Self {
        Self { id: GameId::random(), game, seed: None, day: None }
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

    /// Whether the player has learnt anything of its mines, by a move or by its code.
    pub(super) fn has_shown_something(&self) -> bool {
        self.game.status() != Status::Ready
            || self.game.events().iter().any(|event| event.action == Action::Disclose)
    }
}
