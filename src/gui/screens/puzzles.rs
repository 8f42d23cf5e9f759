//! The screen on which positions are practised.

use egui::{Align, Context, Event, Layout, Ui};

use super::header;
use super::strip::Strip;
use crate::board::{Level, Tile};
use crate::game::Move;
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{BoardView, ClickSettings, Controls, Emphasis, Overlay, Picture, Subject};
use crate::gui::command::{BoardCommand, Command, PuzzleCommand};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::widgets::{self, Button};
use crate::puzzles::Wanted;
use crate::session::{Answer, Job, Prepared, Puzzle, PuzzleRun, Session};
use crate::solver::Odds;
use crate::solver::proof::{HintPage, Technique};
use crate::store::StoreError;
use crate::text::{self, Said, tr};

pub struct Puzzles {
    pub preparing: Job<Result<Prepared, StoreError>>,
    pub prepared: Option<Result<PuzzleRun, String>>,
    view: BoardView,
    controls: Controls,
}

impl Puzzles {
    pub fn new(session: &Session, wanted: Wanted) -> Self {
        Self {
            preparing: PuzzleRun::prepare(session, wanted),
            prepared: None,
            view: BoardView::new("puzzle", Level::Beginner.spec().grid()),
            controls: Controls::default(),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.prepared.as_ref()?.as_ref().ok()?.puzzle()
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        let run = self.prepared.as_ref()?.as_ref().ok()?;
        let given = |scope| bindings::command(scope, event);
        let Some(Puzzle { position, .. }) = run.puzzle() else {
            let again = given(Scope::Finished).is_some() && self.view.has_keyboard(ctx);
            return again.then_some(Command::Puzzle(PuzzleCommand::Begin { course: false }));
        };
        if position.grid() != self.view.grid() {
            return None;
        }
        let swapped_buttons = session.profile.settings().swapped_buttons;
        let settings = ClickSettings { swapped_buttons, ..ClickSettings::default() };
        match self.controls.handle(ctx, event, &mut self.view, position, settings) {
            Some(Move::Open(cell)) if run.answer.is_none() => Some(Command::Answer(Some(cell))),
            Some(_) if matches!(given(Scope::Board), Some(Command::Board(BoardCommand::Open))) => {
                let is_done = run.answer.as_ref().is_some_and(needs_no_proof);
                Some(Command::Puzzle(if is_done {
                    PuzzleCommand::Skip
                } else {
                    PuzzleCommand::Advance
                }))
            }
            _ => given(Scope::Puzzles),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let layout = ScreenLayout::new(canvas(ui), 0.0);
        let (title, is_own) = match (&self.prepared, self.puzzle()) {
            (Some(Ok(run)), Some(puzzle)) => {
                let (number, count) = (run.index + 1, run.puzzles.len());
                match puzzle.lesson {
                    None => (tr!("puzzles-title", number = number, count = count), true),
                    Some(_) => (tr!("puzzles-lesson", number = number, count = count), false),
                }
            }
            _ => (tr!("puzzles"), false),
        };
        // The focus is on the board, and not on the title.
        if self.puzzle().is_some() {
            widgets::speech::narrate(ui, title.clone());
        }
        let (mut step, course) = (None, is_own.then(|| Button::quiet(tr!("puzzles-course"))));
        let width = course.as_ref().map_or(0.0, |course| course.width(ui));
        let went_back = header::show(ui, layout.header, back, title, width, |ui| {
            step = course.and_then(|course| {
                ui.add(course).clicked().then_some(PuzzleCommand::Begin { course: true })
            });
        });
        commands.extend(self.body(ui, &layout).or(step).map(Command::Puzzle));
        commands.extend(went_back.then_some(Command::Back));
    }

    fn body(&mut self, ui: &mut Ui, layout: &ScreenLayout) -> Option<PuzzleCommand> {
        let middle = layout.board.with_min_y(layout.board.center().y - 110.0);
        let page = &mut widgets::region(ui, "page", middle, Layout::top_down(Align::Center));
        let run = match &self.prepared {
            Some(Ok(run)) => run,
            waiting => {
                let words = waiting.as_ref().and_then(|failed| failed.as_ref().err().cloned());
                widgets::empty_state(page, String::new(), words.unwrap_or_else(|| tr!("loading")));
                return None;
            }
        };
        let Some(puzzle) = run.puzzle() else {
            let title = tr!("puzzles-done", solved = run.solved, count = run.puzzles.len());
            widgets::empty_state(page, title, tr!("puzzles-done-detail"));
            let again = page.add(Button::primary(tr!("puzzles-again")));
            return again.clicked().then_some(PuzzleCommand::Begin { course: false });
        };
        let (position, answer) = (&puzzle.position, run.answer.as_ref());
        if self.view.grid() != position.grid() {
            self.view = BoardView::new("puzzle", position.grid());
        }
        let mut overlay =
            Overlay::new(None, answer.map(|answer| (&answer.proof, answer.page)), position.grid());
        if let Some(answer @ &Answer { cell: Some(cell), odds, page: HintPage::Cell, .. }) = answer
            && !answer.is_right()
        {
            overlay.stress(&[cell], Emphasis::Chosen(odds));
        }
        let subject = Subject::Position(position);
        let pointer =
            self.controls.pointer(ui, &self.view, position, false).filter(|_| answer.is_none());
        self.view.show(ui, layout.board, Picture { pointer, ..Picture::still(subject, &overlay) });
        self.view.set_default_focus(ui);
        let strip = strip(puzzle, answer);
        let indent = match strip.has_room_for_minimap(ui, layout.strip, layout.narrow) {
            true => self.view.show_minimap(ui, layout.strip, subject),
            false => 0.0,
        };
        strip.show(ui, layout.strip, layout.narrow, indent)
    }

    /// Returns what it cannot do by itself.
    pub fn run(&mut self, command: PuzzleCommand, session: &Session) -> Option<Command> {
        self.view.forget_game();
        match (command, &mut self.prepared) {
            (PuzzleCommand::Begin { course }, _) => {
                *self = Self::new(session, if course { Wanted::Rated } else { Wanted::Own })
            }
            (PuzzleCommand::Advance, Some(Ok(run))) if run.answer.is_none() => {
                return Some(Command::Answer(None));
            }
            (PuzzleCommand::Advance, Some(Ok(run))) => run.advance(),
            (PuzzleCommand::Skip, Some(Ok(run))) => run.skip(),
            (PuzzleCommand::StepBack, Some(Ok(run))) => run.turn_back(),
            (PuzzleCommand::Advance | PuzzleCommand::StepBack | PuzzleCommand::Skip, _) => {}
        }
        None
    }
}

fn strip(puzzle: &Puzzle, answer: Option<&Answer>) -> Strip<PuzzleCommand> {
    let Puzzle { position, lesson, .. } = puzzle;
    let Some(answer) = answer else {
        let flags = position.tiles.iter().filter(|&(_, &tile)| tile == Tile::Flag).count();
        let advice = match lesson {
            None => tr!("puzzles-own", mines = position.mines),
            Some(Technique::OneNumber) => tr!("puzzles-one-number"),
            Some(
                Technique::OneOne
                | Technique::OneTwo
                | Technique::OneTwoOne
                | Technique::TwoNumbers,
            ) => tr!("puzzles-two-numbers"),
            Some(Technique::ThreeOrMore) => tr!("puzzles-chain"),
            Some(Technique::Counting) => {
                tr!("puzzles-counting", mines = position.mines, flags = flags)
            }
        };
        return Strip::saying(tr!("puzzles-ask"), advice)
            .with(Button::plain(tr!("puzzles-show")), Some(PuzzleCommand::Advance));
    };
    let done = Button::primary(tr!("hint-next"));
    let turns = [PuzzleCommand::StepBack, PuzzleCommand::Advance];
    let strip = Strip::of_hint(&answer.proof, answer.page, position, turns, done);
    let (title, body) = match answer.odds.filter(|_| answer.page == HintPage::Cell) {
        None => return strip,
        Some(Odds::Safe) => (tr!("puzzles-right"), String::new()),
        Some(Odds::Mine) => (tr!("puzzles-mine"), strip.title.clone()),
        Some(Odds::Chance(risk)) => {
            (tr!("puzzles-risky", risk = text::percent(risk)), strip.title.clone())
        }
    };
    let spoken =
        Said { title: title.clone(), body: strip.spoken.clone().unwrap_or_default() }.in_one_line();
    let strip = Strip { title, body, spoken: Some(spoken), ..strip };
    if needs_no_proof(answer) {
        strip.with(Button::primary(tr!("hint-next")), Some(PuzzleCommand::Skip))
    } else {
        strip
    }
}

/// It was right, and the player has not asked why.
fn needs_no_proof(answer: &Answer) -> bool {
    answer.is_right() && answer.page == HintPage::Cell
}
