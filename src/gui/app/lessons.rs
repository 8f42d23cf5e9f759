//! What the commands of a lesson do.

use egui::Context;

use super::{App, sounds};
use crate::game::{Look, Move};
use crate::gui::command::LessonCommand;
use crate::gui::screens::{CourseLesson, Learn, Screen};
use crate::gui::theme;
use crate::gui::widgets::speech;
use crate::session::{LessonStage, Tried};
use crate::text;

impl App {
    pub(super) fn run_in_lesson(&mut self, ctx: &Context, command: LessonCommand) {
        let profile = &mut self.session.profile;
        match (self.screens.last_mut(), command) {
            (Some(Screen::FirstLesson(first)), LessonCommand::Move(played)) => {
                let Some(effect) = first.lesson.play(played, profile) else { return };
                first.follow_move(
                    played,
                    effect,
                    theme::animates(ctx, profile.settings()),
                    ctx.time(),
                );
                speech::say(ctx, text::effect(effect, &first.lesson.game).unwrap_or_default());
                self.play.offers_first_lesson &= !first.lesson.game.status().is_over();
                let sound = sounds::of_move(Some(played), effect, &first.lesson.game);
                self.sound(sound);
            }
            (Some(Screen::FirstLesson(first)), LessonCommand::Next | LessonCommand::Explain) => {
                first.lesson.advance()
            }
            (Some(Screen::Lesson(lesson)), LessonCommand::Move(played)) => {
                let outcome = lesson.run.play(played, profile);
                if let (Move::Mark(cell), LessonStage::Exercise(_, trial)) =
                    (played, &lesson.run.stage)
                    && !trial.is_solved()
                {
                    speech::say(ctx, text::cell(cell, Look::Tile(trial.position.tiles[cell])));
                }
                self.sound(outcome.map(|outcome| match outcome {
                    Tried::Marked(tile) => sounds::of_mark(tile),
                    Tried::Answered { is_right } => sounds::of_answer(is_right),
                }));
            }
            (Some(Screen::Lesson(lesson)), LessonCommand::Next)
                if matches!(lesson.run.stage, LessonStage::Done) =>
            {
                match lesson.run.lesson.following() {
                    Some(next) => **lesson = CourseLesson::new(next, &self.session),
                    None => self.screens = vec![Screen::Learn(Learn::new(&self.session).into())],
                }
            }
            (Some(Screen::Lesson(lesson)), LessonCommand::Next) => lesson.run.advance(profile),
            (Some(Screen::Lesson(lesson)), LessonCommand::Explain) => lesson.run.explain(profile),
            (Some(Screen::Lesson(lesson)), LessonCommand::StepBack) => lesson.run.turn_back(),
            (Some(Screen::Lesson(lesson)), LessonCommand::Example) => {
                lesson.run.stage = LessonStage::Idea
            }
            _ => {}
        }
    }
}
