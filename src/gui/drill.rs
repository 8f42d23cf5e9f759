//! The screen on which positions are practised.

use egui::{Align, Context, Event, Key, Layout, Ui};

use super::board::{BoardView, Controls, Emphasis, Habits, Overlay, Scene, Subject};
use super::layout::{ScreenLayout, canvas};
use super::strip::Strip;
use super::widgets::{self, Button};
use super::{PATIENCE, header};
use crate::board::{Level, Tile};
use crate::game::Move;
use crate::session::{Answer, Errand, Puzzle, PuzzleRun, Session};
use crate::solver::Odds;
use crate::solver::proof::{HintPage, Kind};
use crate::text::{self, Said, tr};

#[derive(Clone, Copy)]
enum Step {
    /// Gives up, turns the proof's page, or goes on to the next position.
    Advance,
    /// To the next position, with no proof.
    Skip,
    Begin {
        course: bool,
    },
}

pub struct PuzzleScreen {
    preparing: Errand<PuzzleRun>,
    drill: Option<Result<PuzzleRun, String>>,
    view: BoardView,
    controls: Controls,
}

impl PuzzleScreen {
    pub fn new(session: &Session, course: bool) -> Self {
        Self {
            preparing: PuzzleRun::prepare(session, course),
            drill: None,
            view: BoardView::new(Level::Beginner.spec().grid()),
            controls: Controls::default(),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.drill.as_ref()?.as_ref().ok()?.puzzle()
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &mut Session) {
        let Some(Ok(drill)) = &mut self.drill else { return };
        if drill.puzzle().is_none()
            && widgets::is_press(event, Key::Enter)
            && self.view.has_keyboard(ctx)
        {
            return self.take(Step::Begin { course: false }, session);
        }
        let Some(Puzzle { position, .. }) =
            drill.puzzle().filter(|puzzle| puzzle.position.grid() == self.view.grid())
        else {
            return;
        };
        let habits =
            Habits { swapped_buttons: session.settings().swapped_buttons, ..Habits::default() };
        match (self.controls.handle(ctx, event, &mut self.view, position, habits), event) {
            (Some(Move::Open(cell)), _) if drill.answer.is_none() => {
                drill.answer(Some(cell), session)
            }
            (Some(_), Event::Key { key: Key::Space | Key::Enter, .. }) => {
                let is_done = drill.answer.as_ref().is_some_and(needs_no_proof);
                self.take(if is_done { Step::Skip } else { Step::Advance }, session)
            }
            (_, Event::Key { key: Key::H, pressed: true, .. }) => self.take(Step::Advance, session),
            _ => {}
        }
    }

    /// Returns whether the player asked to go back.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, back: String) -> bool {
        if self.drill.is_none() {
            let prepared = session.collect(&self.preparing, PATIENCE);
            self.drill = prepared.map(|drill| drill.map_err(|error| text::store_error(&error)));
        }
        let layout = ScreenLayout::new(canvas(ui), 0.0);
        let (title, is_own) = match (&self.drill, self.puzzle()) {
            (Some(Ok(drill)), Some(puzzle)) => {
                let (number, count) = (drill.index + 1, drill.puzzles.len());
                match puzzle.lesson {
                    None => (tr!("puzzles-title", number = number, count = count), true),
                    Some(_) => (tr!("puzzles-lesson", number = number, count = count), false),
                }
            }
            _ => (tr!("puzzles"), false),
        };
        let (mut step, course) = (None, is_own.then(|| Button::quiet(tr!("puzzles-course"))));
        let width = course.as_ref().map_or(0.0, |course| course.width(ui));
        let went_back = header::show(ui, layout.header, back, title, width, |ui| {
            step = course.and_then(|course| {
                ui.add(course).clicked().then_some(Step::Begin { course: true })
            });
        });
        if let Some(step) = self.body(ui, &layout).or(step) {
            self.take(step, session);
            ui.request_repaint();
        }
        went_back
    }

    fn body(&mut self, ui: &mut Ui, layout: &ScreenLayout) -> Option<Step> {
        let middle = layout.board.with_min_y(layout.board.center().y - 110.0);
        let page = &mut widgets::region(ui, "page", middle, Layout::top_down(Align::Center));
        let drill = match &self.drill {
            Some(Ok(drill)) => drill,
            waiting => {
                let words = waiting.as_ref().and_then(|failed| failed.as_ref().err().cloned());
                widgets::empty_state(page, String::new(), words.unwrap_or_else(|| tr!("loading")));
                return None;
            }
        };
        let Some(puzzle) = drill.puzzle() else {
            let title = tr!("puzzles-done", solved = drill.solved, count = drill.puzzles.len());
            super::speech::narrate(page, title.clone());
            widgets::empty_state(page, title, tr!("puzzles-done-detail"));
            return page
                .add(Button::primary(tr!("puzzles-again")))
                .clicked()
                .then_some(Step::Begin { course: false });
        };
        let (position, answer) = (&puzzle.position, drill.answer.as_ref());
        if self.view.grid() != position.grid() {
            self.view = BoardView::new(position.grid());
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
        self.view.show(ui, layout.board, Scene { pointer, ..Scene::still(subject, &overlay) });
        let indent = self.view.show_minimap(ui, layout.strip, subject);
        strip(puzzle, answer).show(ui, layout.strip, layout.narrow, indent)
    }

    fn take(&mut self, step: Step, session: &mut Session) {
        self.view.forget_game();
        match (step, &mut self.drill) {
            (Step::Begin { course }, _) => *self = Self::new(session, course),
            (Step::Advance, Some(Ok(drill))) if drill.answer.is_none() => {
                drill.answer(None, session)
            }
            (Step::Advance, Some(Ok(drill))) => drill.advance(),
            (Step::Skip, Some(Ok(drill))) => drill.skip(),
            (Step::Advance | Step::Skip, _) => {}
        }
    }
}

fn strip(puzzle: &Puzzle, answer: Option<&Answer>) -> Strip<Step> {
    let Puzzle { position, lesson, .. } = puzzle;
    let Some(answer) = answer else {
        let flags = position.tiles.iter().filter(|&(_, &tile)| tile == Tile::Flag).count();
        let advice = match lesson {
            None => tr!("puzzles-own", mines = position.mines),
            Some(Kind::OneNumber) => tr!("puzzles-one-number"),
            Some(Kind::TwoNumbers) => tr!("puzzles-two-numbers"),
            Some(Kind::Chain) => tr!("puzzles-chain"),
            Some(Kind::Counting) => tr!("puzzles-counting", mines = position.mines, flags = flags),
        };
        return Strip::saying(tr!("puzzles-ask"), advice)
            .with(Button::plain(tr!("puzzles-show")), Some(Step::Advance));
    };
    let strip = Strip::of_hint(
        &answer.proof,
        answer.page,
        position,
        Step::Advance,
        Button::primary(tr!("hint-next")),
    );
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
        strip.with(Button::primary(tr!("hint-next")), Some(Step::Skip))
    } else {
        strip
    }
}

/// It was right, and the player has not asked why.
fn needs_no_proof(answer: &Answer) -> bool {
    answer.is_right() && answer.page == HintPage::Cell
}
