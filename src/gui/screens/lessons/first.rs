//! The first lesson, for someone who has never played.

use egui::{Context, Event, Ui};

use super::board::{LessonBoard, own_controls};
use crate::game::{Effect, Move, Status};
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{
    Block, Emphasis, Ending, Motion, Overlay, Picture, SECONDS_TO_SEE_THE_END, Subject,
};
use crate::gui::command::{Command, LessonCommand};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::{Button, speech};
use crate::puzzles::ScriptStep;
use crate::session::{LessonGame, Session, Slip};
use crate::text::{self, OwnControls, Said, tr};

pub struct FirstLesson {
    pub lesson: LessonGame,
    motion: Motion,
    last_move_at: f64,
    board: LessonBoard,
    /// What the cursor was last taken to.
    pointed_at: Option<ScriptStep>,
}

impl Default for FirstLesson {
    fn default() -> Self {
        let lesson = LessonGame::default();
        let board = LessonBoard::new(lesson.game.grid());
        Self { lesson, motion: Motion::Still, last_move_at: 0.0, board, pointed_at: None }
    }
}

impl FirstLesson {
    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        if ending(&self.lesson).is_some()
            && ctx.time() - self.last_move_at > SECONDS_TO_SEE_THE_END
            && self.board.view.has_keyboard(ctx)
            && bindings::command(ctx, Scope::Finished, event).is_some()
        {
            return Some(Command::Back);
        }
        let takes_moves = !matches!(self.lesson.step(), Some(ScriptStep::Read { .. }));
        self.board.handle(ctx, event, self.lesson.game.position(), takes_moves, session)
    }

    pub fn follow_move(&mut self, played: Move, effect: Effect, animates: bool, now: f64) {
        self.last_move_at = now;
        if animates {
            self.motion = Motion::after(played, effect, ending(&self.lesson), now);
        }
    }

    pub fn wait(&mut self, ctx: &Context, session: &Session) -> Option<Command> {
        self.board.wait(ctx, self.lesson.game.position(), session)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        back: String,
        session: &Session,
        commands: &mut Vec<Command>,
    ) {
        let (game, step) = (&self.lesson.game, self.lesson.step().or(self.lesson.help));
        let skip = (!game.status().is_over()).then(|| Button::quiet(tr!("first-skip")));
        let (header, width) = (
            ScreenLayout::new(canvas(ui), 0.0).header,
            skip.as_ref().map_or(0.0, |skip| skip.width(ui)),
        );
        speech::narrate(ui, tr!("first-lesson"));
        if header::show(ui, header, back, tr!("first-lesson"), width, |ui| {
            if skip.is_some_and(|skip| ui.add(skip).clicked()) {
                commands.extend([Command::SkipFirstLesson, Command::Back]);
            }
        }) {
            commands.push(Command::Back);
        }

        let (number, wanted) =
            (step.and_then(ScriptStep::number), step.and_then(ScriptStep::wanted));
        if std::mem::replace(&mut self.pointed_at, step) != step
            && let Some(cell) = wanted.map(Move::cell).or(number)
        {
            self.board.view.put_cursor_at(cell);
        }
        let region = number.map(|number| Block::around(number, 1, game.grid()));
        let mut overlay = Overlay { region, ring: number, ..Overlay::default() };
        let outlined = wanted.map(Move::cell).filter(|&cell| Some(cell) != number);
        overlay.stress(outlined.as_slice(), Emphasis::Chosen(None));
        let pointer = self.board.controls.pointer(ui, &self.board.view, game.position(), true);
        let picture = Picture {
            pointer: pointer.filter(|_| !game.status().is_over()),
            motion: self.motion,
            ending: ending(&self.lesson),
            ..Picture::still(Subject::Game(game), &overlay)
        };
        let strip = strip(&self.lesson, &own_controls(ui, session));
        commands.extend(self.board.show(ui, picture, String::new(), strip));
    }
}

/// A first win is as much of an event as a record.
fn ending(lesson: &LessonGame) -> Option<Ending> {
    (lesson.game.status() == Status::Won).then_some(Ending::Record)
}

fn strip(lesson: &LessonGame, own: &OwnControls) -> Strip<Command> {
    const NEXT: Command = Command::Lesson(LessonCommand::Next);
    if let ending @ Some(_) = ending(lesson) {
        return Strip { ending, ..Strip::saying(tr!("first-won"), tr!("first-won-detail")) }
            .with(Button::plain(tr!("first-more")), Some(Command::Learn))
            .with(Button::primary(tr!("first-play")), Some(Command::Back));
    }
    let [open, flag, chord] = text::how_to_play(own);
    let step = lesson.step().or(lesson.help);
    let (title, words) = match (step, lesson.step().is_some()) {
        (Some(ScriptStep::Open { .. }), _) => {
            (tr!("first-open"), vec![open, tr!("first-open-detail")])
        }
        (Some(ScriptStep::Read { .. }), _) => (tr!("first-read"), vec![tr!("first-read-detail")]),
        (Some(ScriptStep::Flag { .. }), true) => {
            (tr!("first-flag"), vec![tr!("first-flag-detail"), flag])
        }
        (Some(ScriptStep::Flag { .. }), false) => {
            (tr!("first-flag"), vec![tr!("first-help-flag"), flag])
        }
        (Some(ScriptStep::Safe { .. }), _) => {
            (tr!("first-safe"), vec![tr!("first-safe-detail"), open])
        }
        (Some(ScriptStep::Chord { .. }), _) => {
            (tr!("first-chord"), vec![tr!("first-chord-detail"), chord])
        }
        (None, _) => (tr!("first-alone"), vec![tr!("first-alone-detail")]),
    };
    let (title, remark) = match lesson.slip {
        None => (title, None),
        Some(Slip::NotAsked) => (tr!("first-not-asked"), None),
        Some(Slip::OpensMine) => (tr!("first-opens-mine"), None),
        Some(Slip::FlagsSafeCell) => (tr!("first-flags-safe"), None),
        Some(Slip::TouchesFlag) => (tr!("first-touches-flag"), None),
        Some(Slip::Futile(why)) => (title, Some(text::futile(why))),
    };
    let body = text::paragraph(remark.into_iter().chain(words));
    let place = |cell| text::places(&[cell]);
    let number = step.and_then(ScriptStep::number);
    let cell =
        step.and_then(ScriptStep::wanted).map(Move::cell).filter(|&cell| Some(cell) != number);
    let places = [
        number.map(|number| tr!("first-number-at", cell = place(number))),
        cell.map(|cell| tr!("first-cell-at", cell = place(cell))),
    ];
    let spoken = text::paragraph([body.clone()].into_iter().chain(places.into_iter().flatten()));
    let spoken = Some(Said { title: title.clone(), body: spoken }.in_one_line());
    let strip = Strip { spoken, warns: lesson.slip.is_some(), ..Strip::saying(title, body) };
    match step {
        Some(ScriptStep::Read { .. }) => strip.with(Button::primary(tr!("hint-next")), Some(NEXT)),
        Some(_) => strip,
        None => strip.with(Button::plain(tr!("course-show")), Some(NEXT)),
    }
}
