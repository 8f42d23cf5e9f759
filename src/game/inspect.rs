//! What a review asks of a game: where it stood, and what a move would do.

use super::{Action, Event, Game, Move, Setup, Status};
use crate::board::{Cell, Position};

impl Game {
    /// What the player knew before the fatal move, if the game is lost; otherwise what they know now.
    pub(crate) fn position_before_loss(&self) -> Position {
        let mut field = self.field.clone();
        if let Some(&(_, fatal)) = self.steps.last().filter(|_| self.status() == Status::Lost) {
            field.revert(fatal, self.layout.as_deref());
        }
        field.position
    }

    /// The move that the action would make and the cells that it would open directly, if it would open any.
    pub(crate) fn would_open(&self, action: &Action) -> Option<(Move, Vec<Cell>)> {
        let played = match *action {
            Action::Move(played) => played,
            Action::Redo => *self.undone.last()?,
            _ => return None,
        };
        let targets = match played {
            _ if !self.grid().contains(played.cell()) => return None,
            Move::Open(cell) => self.field.open_target(cell),
            Move::Chord(cell) => self.field.chord_targets(cell),
            Move::Mark(_) => return None,
        };
        Some((played, targets.ok()?))
    }

    /// The mines that the action would open.
    pub(crate) fn would_hit(&self, action: &Action) -> Vec<Cell> {
        let mut cells = self.would_open(action).map(|(_, targets)| targets).unwrap_or_default();
        cells.retain(|&cell| self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell)));
        cells
    }

    /// A practice game that stands where this one does, with none of its detours.
    pub(crate) fn branch(&self) -> Self {
        let mut branch = Self::new(Setup { known: true, ..self.setup() });
        let mut events = self.events().iter();
        while branch.status() == Status::Ready
            && let Some(event) = events.next()
        {
            branch.apply(event.clone()).ok();
        }
        for action in self.steps.iter().map(|&(played, _)| Action::Move(played)) {
            branch.apply(Event { time_ms: 0, action }).ok();
        }
        branch.apply(Event { time_ms: self.time_ms(), action: Action::Tick }).ok();
        branch
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.events().iter().rev().find_map(|event| match event.action {
            Action::Move(played) => Some(played),
            _ => None,
        })
    }
}
