//! Making a move, and whether it ends the game.

use std::sync::Arc;

use super::field::{Change, chord_targets};
use super::play::Step;
use super::{Action, Effect, Game, Move, Practice, Refusal, Status};

impl Game {
    pub(super) fn make_move(&mut self, played: Move) -> Result<Effect, Refusal> {
        let same_click = self.events().last().is_some_and(|last| last.action == Action::SameClick);
        let effect = self.execute(played, same_click)?;
        if !matches!(effect, Effect::Futile(_)) {
            self.undone.clear();
        }
        Ok(effect)
    }

    pub(super) fn execute(&mut self, played: Move, same_click: bool) -> Result<Effect, Refusal> {
        self.require_open_to_moves()?;
        if !self.grid().contains(played.cell()) {
            return Err(Refusal::OffBoard);
        }
        let targets = match played {
            Move::Open(cell) => self.field.open_target(cell),
            Move::Chord(cell) => chord_targets(self.position(), cell),
            Move::Mark(cell) => {
                let questions = self.setup().rules.question_marks;
                let field = Arc::make_mut(&mut self.field);
                return Ok(match field.mark(cell, questions, self.layout.as_deref()) {
                    Ok(change) => {
                        self.take_step(played, change, same_click && !self.steps.is_empty());
                        Effect::Marked(self.field.position.tiles[cell])
                    }
                    Err(futile) => Effect::Futile(futile),
                });
            }
        };
        match targets {
            Ok(targets) => {
                let open_before = self.field.opened.len();
                let layout = self.layout.as_ref().ok_or(Refusal::NotLaid)?;
                let change = Arc::make_mut(&mut self.field).open(&targets, layout);
                self.take_step(played, change, false);
                Ok(Effect::Opened(self.field.opened.len() - open_before))
            }
            Err(futile) => Ok(Effect::Futile(futile)),
        }
    }

    pub(super) fn run_autopilot(&mut self) -> Result<Effect, Refusal> {
        let is_playing = self.status == Status::Playing;
        let layout = self.layout.as_ref().filter(|_| is_playing).ok_or(Refusal::WrongMoment)?;
        let open_before = self.field.opened.len();
        self.autopilot.run(Arc::make_mut(&mut self.field), layout, self.steps.len());
        self.help.get_or_insert(Practice::Autopilot);
        self.update_status();
        Ok(Effect::Opened(self.field.opened.len() - open_before))
    }

    fn take_step(&mut self, played: Move, change: Change, same_click: bool) {
        match (self.status, change) {
            (Status::Ready, Change::Marked { .. }) => return,
            (Status::Ready, Change::Opened { .. }) => {}
            _ => {
                let ruling = self.events().last().and_then(|event| match (&event.action, change) {
                    (&Action::Judge(ruling), Change::Opened { .. }) => Some(ruling),
                    _ => None,
                });
                self.steps.push(Step { played, change, ruling, same_click });
            }
        }
        self.update_status();
    }

    fn update_status(&mut self) {
        let all_open = self.field.opened.len() == self.setup().spec.safe_cells();
        let all_flagged = self.setup().rules.win_by_flags && self.field.flags_match();
        // The mine is looked at first: a chord can open the last safe cell and a mine together.
        self.status = if !self.field.exploded.is_empty() {
            Status::Lost
        } else if all_open || all_flagged {
            Status::Won
        } else {
            Status::Playing
        };
    }

    pub(super) fn require_open_to_moves(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Ready | Status::Playing => Ok(()),
            Status::Paused => Err(Refusal::Paused),
            Status::Won | Status::Lost => Err(Refusal::Over),
        }
    }
}
