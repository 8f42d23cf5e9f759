//! What the commands of the puzzles do.

use egui::Context;

use super::{App, sounds};
use crate::game::Look;
use crate::gui::command::PuzzleCommand;
use crate::gui::screens::{Puzzles, Screen};
use crate::gui::widgets::speech;
use crate::puzzles::Wanted;
use crate::text;

impl App {
    pub(super) fn run_puzzle(&mut self, ctx: &Context, command: PuzzleCommand) {
        let Some(Screen::Puzzles(puzzles)) = self.screens.last_mut() else { return };
        let (run, session) = (&mut puzzles.run, &mut self.session);
        match command {
            PuzzleCommand::Open(cell) => {
                run.answer(Some(cell), session);
                let answer = run.question().and_then(|question| question.answer.as_ref());
                let sound = answer.map(|answer| sounds::of_answer(answer.is_right()));
                self.sound(sound);
            }
            PuzzleCommand::Flag(cell) => {
                let before = run.question().map(|question| question.marked.tiles[cell]);
                run.flag(cell);
                if let Some(question) = run.question().filter(|it| it.answer.is_none()) {
                    let tile = question.marked.tiles[cell];
                    speech::say(ctx, text::cell(cell, Look::Tile(tile)));
                    self.sound((before != Some(tile)).then(|| sounds::of_mark(tile)));
                }
            }
            PuzzleCommand::Advance => run.advance(session),
            PuzzleCommand::StepBack => run.turn_back(),
            PuzzleCommand::Next => run.go_on(),
            PuzzleCommand::More => {
                let wanted = run.wanted.technique().map_or(Wanted::Rated, Wanted::Timed);
                **puzzles = Puzzles::new(session, wanted);
            }
        }
    }
}
