use egui::{Context, Event, Ui};

use super::{AnalysisScreen, CourseLesson, FirstLesson, Games, Learn, Progress, Puzzles, Review};
use crate::board::Grid;
use crate::gui::bindings::{self, Scope};
use crate::gui::command::Command;
use crate::session::Session;

/// A screen that lies over the game.
pub enum Screen {
    Analysis(Box<AnalysisScreen>),
    Learn(Box<Learn>),
    Lesson(Box<CourseLesson>),
    FirstLesson(Box<FirstLesson>),
    Review(Box<Review>),
    Puzzles(Box<Puzzles>),
    Progress(Box<Progress>),
    Games(Box<Games>),
}

impl Screen {
    /// Returns what is to be run before the next event.
    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        let back = bindings::command(ctx, Scope::Screen, event);
        match self {
            Self::Analysis(analysis) => analysis.handle(ctx, event, session),
            Self::Review(review) => review.handle(ctx, event),
            Self::Puzzles(puzzles) => back.or_else(|| puzzles.handle(ctx, event, session)),
            Self::Lesson(lesson) => back.or_else(|| lesson.handle(ctx, event, session)),
            Self::FirstLesson(lesson) => back.or_else(|| lesson.handle(ctx, event, session)),
            Self::Learn(_) | Self::Progress(_) | Self::Games(_) => back,
        }
    }

    /// What happens by time alone.
    pub fn wait(&mut self, ctx: &Context, session: &Session) -> Option<Command> {
        match self {
            Self::Analysis(analysis) => analysis.wait(ctx, session),
            Self::Puzzles(puzzles) => puzzles.wait(ctx, session),
            Self::Lesson(lesson) => lesson.wait(ctx, session),
            Self::FirstLesson(lesson) => lesson.wait(ctx, session),
            _ => None,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        back: String,
        session: &Session,
        commands: &mut Vec<Command>,
    ) {
        match self {
            Self::Analysis(analysis) => analysis.show(ui, back, commands),
            Self::Learn(learn) => learn.show(ui, back, commands),
            Self::Lesson(lesson) => lesson.show(ui, back, session, commands),
            Self::FirstLesson(lesson) => lesson.show(ui, back, session, commands),
            Self::Review(review) => review.show(ui, back, commands),
            Self::Puzzles(puzzles) => puzzles.show(ui, back, session, commands),
            Self::Games(games) => games.show(ui, back, commands),
            Self::Progress(progress) => progress.show(ui, back, commands),
        }
    }

    /// Of the board that it shows, if the window is to grow for that.
    pub fn grid(&self) -> Option<Grid> {
        match self {
            Self::Analysis(analysis) => Some(analysis.board.position().grid()),
            Self::Review(review) => Some(review.playback.shown().grid()),
            Self::Learn(_)
            | Self::Lesson(_)
            | Self::FirstLesson(_)
            | Self::Progress(_)
            | Self::Games(_)
            | Self::Puzzles(_) => None,
        }
    }
}
