//! Taking a step back, and making it again.

use std::sync::Arc;

use super::{Action, Effect, Game, Practice, Refusal, Ruling, Status};

impl Game {
    pub(super) fn undo(&mut self) -> Result<Effect, Refusal> {
        if self.status != Status::Lost {
            self.require_open_to_moves()?;
        }
        let played = loop {
            let step = self.steps.pop().ok_or(Refusal::NothingToUndo)?;
            let (field, layout) = (Arc::make_mut(&mut self.field), self.layout.as_deref());
            self.autopilot.revert(field, layout, self.steps.len() + 1);
            field.revert(step.change, layout);
            self.undone.push(step);
            if !step.same_click {
                break step.played;
            }
        };
        self.undo_mines();
        self.status = Status::Playing;
        self.help.get_or_insert(Practice::Undo);
        Ok(Effect::Undone(played))
    }

    /// Moved mines stay, since they fit every earlier position too, and a redo then shows the same
    /// numbers. Only those that moved to punish a guess go back, so a no-guess board remains one.
    fn undo_mines(&mut self) {
        if let [.., moved, judged, _] = self.events()
            && self.status == Status::Lost
            && matches!(moved.action, Action::MoveMines(_))
            && judged.action == Action::Judge(Ruling::Needless)
            && let Some(layout) = self.previous_layout.take()
        {
            self.replace_layout(layout);
            self.moved_mines.pop();
        }
        let steps = self.steps.len();
        let later = self.moved_mines.iter_mut().rev().take_while(|(before, _)| *before > steps);
        later.for_each(|(before, _)| *before = steps);
    }

    pub(super) fn redo(&mut self) -> Result<Effect, Refusal> {
        self.require_open_to_moves()?;
        let first = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        let mut effect = self.execute(first.played, false)?;
        while self.status == Status::Playing
            && let Some(next) = self.undone.pop_if(|next| next.same_click)
        {
            effect = self.execute(next.played, true)?;
        }
        Ok(effect)
    }
}
