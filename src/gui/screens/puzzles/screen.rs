use std::time::Duration;

use egui::{Align, Context, Event, Layout, Rect, Ui, vec2};

use super::commentary::strip;
use crate::board::Level;
use crate::game::Move;
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{BoardView, ClickSettings, Controls, Emphasis, Overlay, Picture, Subject};
use crate::gui::command::{BoardCommand, Command, PuzzleCommand};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::theme::{Palette, bold, regular, semibold};
use crate::gui::widgets::{self, Button, speech};
use crate::puzzles::Wanted;
use crate::session::{Answer, PuzzleRun, Question, Session, Stage};
use crate::text::{self, tr};

const STATUS_HEIGHT: f32 = 32.0;
/// In points. A few cells would otherwise fill a large window.
const LARGEST_CELL: f32 = 72.0;
/// Beside a smaller board, in a window that has the room.
const STATUS_WIDTH: f32 = 380.0;
const STRIP_WIDTH: f32 = 660.0;

pub struct Puzzles {
    pub run: PuzzleRun,
    view: BoardView,
    /// The puzzle that the view is for, counted from 1.
    viewed: usize,
    controls: Controls,
}

impl Puzzles {
    pub fn new(session: &Session, wanted: Wanted) -> Self {
        Self {
            run: PuzzleRun::new(session, wanted),
            view: BoardView::new("puzzle", Level::Beginner.spec().grid()),
            viewed: 0,
            controls: Controls::default(),
        }
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        let given = |scope| bindings::command(ctx, scope, event);
        let Some(question) = self.run.question().filter(|_| self.viewed == self.run.asked) else {
            self.controls.skip(ctx, event);
            let is_over = matches!(self.run.stage, Stage::Over);
            let again = is_over && given(Scope::Finished).is_some() && self.view.has_keyboard(ctx);
            return again.then_some(Command::Puzzle(PuzzleCommand::More));
        };
        let swapped_buttons = session.profile.settings().swapped_buttons;
        let settings = ClickSettings { swapped_buttons, ..ClickSettings::default() };
        let was_shown = self.view.is_cursor_shown();
        let played = self.controls.handle(ctx, event, &mut self.view, &question.marked, settings);
        let is_open_key = matches!(given(Scope::Board), Some(Command::Board(BoardCommand::Open)));
        let command = match (played, &question.answer) {
            // The key that turned a proof's last page must not answer on a cell that nobody chose.
            (Some(played), None) if is_open_key && !was_shown => {
                self.view.show_cursor_at(played.cell());
                return None;
            }
            (Some(Move::Open(cell)), None) => PuzzleCommand::Open(cell),
            (Some(Move::Mark(cell)), None) => PuzzleCommand::Flag(cell),
            (Some(_), Some(answer)) if is_open_key && needs_no_proof(answer) => PuzzleCommand::Next,
            (Some(played), Some(_)) if is_open_key => {
                // It would pass for one of the proof's outlines.
                self.view.hide_cursor_at(played.cell());
                PuzzleCommand::Advance
            }
            _ => return given(Scope::Puzzles),
        };
        Some(Command::Puzzle(command))
    }

    /// What happens by time alone.
    pub fn wait(&mut self, ctx: &Context, session: &Session) -> Option<Command> {
        let question = self.run.question().filter(|_| self.viewed == self.run.asked)?;
        let hold_ms = session.profile.settings().long_press_ms;
        let held = self.controls.long_press(ctx, &self.view, &question.marked, false, hold_ms)?;
        Some(Command::Puzzle(PuzzleCommand::Flag(held.cell())))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        back: String,
        session: &Session,
        commands: &mut Vec<Command>,
    ) {
        let (layout, run) = (ScreenLayout::new(canvas(ui), 0.0), &self.run);
        let title = match (&run.wanted, run.length().filter(|_| run.question().is_some())) {
            (_, Some(count)) => tr!("puzzles-title", number = run.asked, count = count),
            (&Wanted::Technique(technique) | &Wanted::Timed(technique), _) => {
                tr!("puzzles-of", technique = text::technique(technique))
            }
            _ => tr!("puzzles"),
        };
        // The focus is on the board, and not on the title.
        if run.question().is_some() {
            speech::narrate(ui, title.clone());
        }
        let went_back = header::show(ui, layout.header, back, title, 0.0, |_| {});
        commands.extend(self.body(ui, &layout, session).map(Command::Puzzle));
        commands.extend(went_back.then_some(Command::Back));
    }

    fn body(
        &mut self,
        ui: &mut Ui,
        layout: &ScreenLayout,
        session: &Session,
    ) -> Option<PuzzleCommand> {
        let Some(question) = self.run.question() else {
            return self.without_puzzle(ui, layout.board);
        };
        let (puzzle, answer, crop) = (&question.puzzle, question.answer.as_ref(), question.crop());
        let is_new = std::mem::replace(&mut self.viewed, self.run.asked) != self.run.asked;
        if is_new {
            self.view = BoardView::new("puzzle", crop.grid);
        }
        let cells = vec2(crop.cols.len() as f32, crop.rows.len() as f32);
        self.view.crop_to(crop);

        let explanation = answer.and_then(Answer::explanation);
        let mut overlay = Overlay::new(None, explanation, puzzle.position.grid());
        if let Some(answer) = answer.filter(|_| explanation.is_none()) {
            let safe = answer.cell.filter(|_| answer.is_right()).unwrap_or(puzzle.proof.cell);
            overlay.stress(answer.cell.as_slice(), Emphasis::Chosen(answer.odds));
            overlay.stress(&[safe], Emphasis::Tick);
        }
        // A proof knows nothing of the player's flags.
        let position = if explanation.is_some() { &puzzle.position } else { &question.marked };
        let subject = Subject::Position(position);
        let pointer =
            self.controls.pointer(ui, &self.view, position, false).filter(|_| answer.is_none());
        let whole = layout.board.with_min_y(layout.board.top() + STATUS_HEIGHT);
        let size = whole.size().min(cells * LARGEST_CELL);
        // The status and the strip follow a small board, so that a proof's words are near its cells.
        let spare = (whole.height() - size.y) / 2.0;
        let room = Rect::from_center_size(whole.center(), size);
        let picture = Picture { pointer, ..Picture::still(subject, &overlay) };
        let card = self.view.show(ui, room, picture);
        self.view.set_default_focus(ui);

        let narrowed = |row: Rect, least: f32| {
            row.shrink2(vec2(((row.width() - card.width().max(least)) / 2.0).max(0.0).floor(), 0.0))
        };
        let status = layout.board.with_max_y(whole.top() - 4.0).translate(vec2(0.0, spare.floor()));
        self.status(
            ui,
            narrowed(status, STATUS_WIDTH),
            question,
            position.mines_left(),
            self.run.clock_ms(session),
        );
        let place = narrowed(layout.strip, STRIP_WIDTH).translate(vec2(0.0, -spare.floor()));
        let is_reviewed = matches!(self.run.wanted, Wanted::Positions(_));
        let clicked = strip(question, is_reviewed).show(ui, place, layout.narrow, 0.0);
        // The button that led here has become Show me, and must not keep the keys.
        if is_new && self.run.asked > 1 {
            self.view.put_cursor_at(self.view.cursor());
            ui.request_repaint();
        }
        clicked
    }

    fn without_puzzle(&self, ui: &mut Ui, room: Rect) -> Option<PuzzleCommand> {
        let middle = room.with_min_y(room.center().y - 110.0);
        let page = &mut widgets::region(ui, "page", middle, Layout::top_down(Align::Center));
        let (solved, count) = (self.run.tally.found, self.run.asked);
        let is_timed = matches!(self.run.wanted, Wanted::Timed(_));
        let (title, detail) = match &self.run.stage {
            Stage::Over if count == 0 => (tr!("puzzles-none"), tr!("puzzles-done-detail")),
            Stage::Over if is_timed => (
                tr!("puzzles-done", solved = solved, count = count),
                text::timed_run(self.run.tally, self.run.earlier),
            ),
            Stage::Over => {
                (tr!("puzzles-done", solved = solved, count = count), tr!("puzzles-done-detail"))
            }
            Stage::Failed(error) => (String::new(), text::store_error(error)),
            _ => (String::new(), tr!("loading")),
        };
        widgets::empty_state(page, title, detail);
        let more = if is_timed { tr!("timed-again") } else { tr!("puzzles-again") };
        let goes_on =
            matches!(self.run.stage, Stage::Over) && page.add(Button::primary(more)).clicked();
        goes_on.then_some(PuzzleCommand::More)
    }

    /// The mine counter, where it is of use, and the player's rating or the clock.
    fn status(
        &self,
        ui: &mut Ui,
        rect: Rect,
        question: &Question,
        left: i64,
        clock_ms: Option<u64>,
    ) {
        let palette = Palette::of(ui);
        if question.puzzle.has_counter {
            widgets::mine_counter(ui, rect, left);
        }
        let Some(rating) = self.run.rating() else { return };
        let rect = rect.with_max_x(rect.right() - 4.0);
        let row = &mut widgets::region(ui, "rating", rect, Layout::right_to_left(Align::Center));
        if let Some(time_ms) = clock_ms {
            let time = if question.answer.is_some() {
                text::seconds(time_ms)
            } else {
                ui.request_repaint_after(Duration::from_millis(1000 - time_ms % 1000));
                text::clock(time_ms)
            };
            return drop(row.add(widgets::text(time, bold(20.0), palette.text)));
        }
        if let Some(change) = question.answer.as_ref().and_then(|answer| answer.change) {
            let ink = if change < 0 { palette.warning } else { palette.safe };
            row.add(widgets::text(text::signed(change.into()), semibold(14.0), ink));
        }
        row.add(widgets::text(rating.points().to_string(), bold(20.0), palette.text));
        let name = row.add(widgets::text(tr!("puzzles-rating"), regular(13.0), palette.quiet));
        widgets::tooltip(&name, || tr!("puzzles-estimate"));
    }
}

/// It was right, and the player has not asked why.
fn needs_no_proof(answer: &Answer) -> bool {
    answer.is_right() && answer.explanation().is_none()
}
