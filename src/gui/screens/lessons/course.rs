//! A lesson of the course.

use egui::{Context, Event, Ui};

use super::board::{LessonBoard, own_controls};
use super::commentary;
use crate::board::{Cell, Position, Tile};
use crate::gui::board::{Emphasis, Overlay, Picture, Subject};
use crate::gui::command::{Command, LessonCommand};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::widgets::{Button, speech};
use crate::puzzles::{Exercise, Lesson, Task};
use crate::session::{Ending, LessonRun, LessonStage, Session, TrialState};
use crate::solver::Analysis;
use crate::solver::proof::{Hint, HintPage};
use crate::text::{self, Said, tr};

pub struct CourseLesson {
    pub run: LessonRun,
    board: LessonBoard,
    was_asking: bool,
}

impl CourseLesson {
    pub fn new(lesson: &'static Lesson, session: &Session) -> Self {
        let board = LessonBoard::new(lesson.example.position.grid());
        Self { run: LessonRun::new(lesson, &session.profile), board, was_asking: false }
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        let position = position(&self.run);
        // Until the next board has been drawn, the player is aiming at another.
        if position.grid() != self.board.view.grid() {
            return None;
        }
        self.board.handle(ctx, event, position, is_asking(&self.run), session)
    }

    pub fn wait(&mut self, ctx: &Context, session: &Session) -> Option<Command> {
        let position = position(&self.run);
        (position.grid() == self.board.view.grid())
            .then(|| self.board.wait(ctx, position, session))?
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        back: String,
        session: &Session,
        commands: &mut Vec<Command>,
    ) {
        let (run, title) = (&self.run, text::lesson(self.run.lesson.topic).title);
        let (place, again) = match run.stage {
            LessonStage::Exercise(index, _) => (
                tr!("course-exercise", number = (index + 1), count = run.lesson.exercises.len()),
                Some(Button::quiet(tr!("course-example"))),
            ),
            _ => (tr!("course-example"), None),
        };
        // The focus is on the board, and not on the title.
        speech::narrate(ui, Said { title: title.clone(), body: place.clone() }.in_one_line());
        let (header, width) = (
            ScreenLayout::new(canvas(ui), 0.0).header,
            again.as_ref().map_or(0.0, |again| again.width(ui)),
        );
        if header::show(ui, header, back, title, width, |ui| {
            let clicked = again.is_some_and(|again| ui.add(again).clicked());
            commands.extend(clicked.then_some(Command::Lesson(LessonCommand::Example)));
        }) {
            commands.push(Command::Back);
        }
        let (position, overlay) = drawing(run);
        let pointer = (position.grid() == self.board.view.grid() && is_asking(run))
            .then(|| self.board.controls.pointer(ui, &self.board.view, &position, true))
            .flatten();
        let picture = Picture { pointer, ..Picture::still(Subject::Position(&position), &overlay) };
        let strip = commentary::strip(run, &own_controls(ui, session));
        commands.extend(self.board.show(ui, picture, place, strip));
        // The button that led here has become Show me, and must not keep the keys.
        if !std::mem::replace(&mut self.was_asking, is_asking(run)) && self.was_asking {
            self.board.view.put_cursor_at(position.grid().centre());
            ui.request_repaint();
        }
    }
}

fn position(run: &LessonRun) -> &Position {
    match &run.stage {
        LessonStage::Exercise(_, trial) => &trial.position,
        _ => &run.lesson.example.position,
    }
}

fn is_asking(run: &LessonRun) -> bool {
    matches!(&run.stage, LessonStage::Exercise(_, trial) if matches!(trial.state, TrialState::Asking { .. }))
}

fn drawing(run: &LessonRun) -> (Position, Overlay<'_>) {
    let example = &run.lesson.example;
    let trial = match &run.stage {
        LessonStage::Idea => return (example.position.clone(), Overlay::default()),
        &LessonStage::Proof(page) => return proved(example, &run.proof, page),
        LessonStage::Rule | LessonStage::Done => {
            let settled = [run.analysis.safe(), run.analysis.mines()].concat();
            return solved(example, &run.analysis, example.position.clone(), &settled);
        }
        LessonStage::Exercise(_, trial) => trial,
    };
    let (exercise, analysis) = (trial.exercise, &trial.analysis);
    let all = || solved(exercise, analysis, exercise.position.clone(), &exercise.answers);
    let ((position, mut overlay), miss) = match &trial.state {
        TrialState::Asking { miss, .. } => ((trial.position.clone(), Overlay::default()), *miss),
        TrialState::Answered { proof, page: Some(page), .. } => {
            (proved(exercise, proof, *page), None)
        }
        TrialState::Answered { ending: Ending::Right(cells), .. } => {
            (solved(exercise, analysis, trial.position.clone(), cells), None)
        }
        TrialState::Answered { ending: Ending::Wrong(miss), .. } => (all(), Some(*miss)),
        TrialState::Answered { ending: Ending::GaveUp, .. } => (all(), None),
    };
    overlay.stress(miss.map(|miss| miss.cell).as_slice(), Emphasis::Chosen(None));
    (position, overlay)
}

fn proved<'a>(exercise: &Exercise, proof: &'a Hint, page: HintPage) -> (Position, Overlay<'a>) {
    (exercise.position.clone(), Overlay::new(None, Some((proof, page)), exercise.position.grid()))
}

/// Of `cells`, the mines get flags and the safe ones ticks. A guess shows the odds instead.
fn solved<'a>(
    exercise: &Exercise,
    analysis: &'a Analysis,
    mut position: Position,
    cells: &[Cell],
) -> (Position, Overlay<'a>) {
    let mut overlay = Overlay::default();
    if matches!(exercise.task, Task::OpenFiftyFifty | Task::OpenSafest) {
        overlay.odds = Some(analysis);
        for &cell in &exercise.answers {
            overlay.emphases.extend(analysis.odds(cell).map(|odds| (cell, Emphasis::Guess(odds))));
        }
        return (exercise.position.clone(), overlay);
    }
    for &cell in cells {
        if analysis.mines().contains(&cell) {
            position.tiles[cell] = Tile::Flag;
        } else {
            overlay.stress(&[cell], Emphasis::Tick);
        }
    }
    (position, overlay)
}
