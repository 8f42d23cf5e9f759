//! A lesson's board, with the mine counter over it and the words close under it.

use egui::{Align, Context, Event, Layout, Rect, Ui, Vec2, vec2};

use crate::board::{Grid, Position};
use crate::game::Move;
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{BoardView, CARD_PADDING, ClickSettings, Controls, Picture};
use crate::gui::command::{BoardCommand, Command, LessonCommand};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::confetti;
use crate::gui::screens::strip::Strip;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets;
use crate::session::Session;
use crate::text::OwnControls;

const LARGEST: Vec2 = vec2(680.0, 700.0);
const LARGEST_CELL: f32 = 76.0;
const COUNTER_HEIGHT: f32 = 34.0;
/// Lessons say more than a game does.
const MORE_FOR_WORDS: f32 = 24.0;

pub struct LessonBoard {
    pub view: BoardView,
    pub controls: Controls,
}

impl LessonBoard {
    pub fn new(grid: Grid) -> Self {
        Self { view: BoardView::new("lesson", grid), controls: Controls::default() }
    }

    /// Unless the board `takes_moves`, the keys that would open a cell go on.
    pub fn handle(
        &mut self,
        ctx: &Context,
        event: &Event,
        position: &Position,
        takes_moves: bool,
        session: &Session,
    ) -> Option<Command> {
        let played = self.controls.handle(ctx, event, &mut self.view, position, clicks(session));
        let key = bindings::command(ctx, Scope::Board, event);
        match played {
            Some(played)
                if !takes_moves && matches!(key, Some(Command::Board(BoardCommand::Open))) =>
            {
                // It would hide part of the proof.
                self.view.hide_cursor_at(played.cell());
                Some(Command::Lesson(LessonCommand::Next))
            }
            Some(played) => Some(play(played)),
            None => bindings::command(ctx, Scope::Lesson, event),
        }
    }

    /// What happens by time alone.
    pub fn wait(
        &mut self,
        ctx: &Context,
        position: &Position,
        session: &Session,
    ) -> Option<Command> {
        let hold_ms = session.profile.settings().long_press_ms;
        self.controls.long_press(ctx, &self.view, position, false, hold_ms).map(play)
    }

    /// `place` says where in the lesson this is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        picture: Picture<'_>,
        place: String,
        strip: Strip<Command>,
    ) -> Option<Command> {
        let (position, window) = (picture.subject.position(), canvas(ui));
        let left = position.mines_left();
        if self.view.grid() != position.grid() {
            self.view = BoardView::new("lesson", position.grid());
        }
        let column = Rect::from_center_size(window.center(), window.size().min(LARGEST));
        let layout = ScreenLayout::new(column, 0.0);
        let words = layout.strip.with_min_y(layout.strip.top() - MORE_FOR_WORDS);
        let room = layout.board.with_max_y(words.top());
        let room = room.with_min_y(room.top() + COUNTER_HEIGHT);
        let cells = vec2(position.grid().cols().into(), position.grid().rows().into());
        let size = (cells * LARGEST_CELL + Vec2::splat(2.0 * CARD_PADDING)).min(room.size());
        let card = self.view.show(ui, Rect::from_center_size(room.center(), size), picture);
        self.view.set_default_focus(ui);

        let width = card.width().max(250.0);
        let centre = card.center_top() - vec2(0.0, COUNTER_HEIGHT / 2.0 + 2.0);
        let row = Rect::from_center_size(centre, vec2(width, COUNTER_HEIGHT));
        match picture.ending {
            Some(_) => confetti::show(ui, row, row.x_range(), picture.motion),
            None => counter(ui, row, left, place),
        }
        strip.show(ui, words, layout.narrow, 0.0)
    }
}

fn counter(ui: &mut Ui, rect: Rect, left: i64, place: String) {
    let (palette, taken) = (Palette::of(ui), widgets::mine_counter(ui, rect, left));
    let end = rect.shrink2(vec2(4.0, 0.0)).with_min_x(taken.right() + 8.0);
    widgets::region(ui, "place", end, Layout::right_to_left(Align::Center))
        .add(widgets::text(place, regular(13.0), palette.quiet).truncate());
}

/// A click on a number always chords here, since that is how it is taught.
pub fn own_controls(ctx: &Context, session: &Session) -> OwnControls {
    let key = bindings::key_for(ctx, |it| matches!(it, Command::Board(BoardCommand::Mark)));
    OwnControls {
        swapped_buttons: session.profile.settings().swapped_buttons,
        flag_key: key.unwrap_or_else(|| "–".to_owned()),
    }
}

fn clicks(session: &Session) -> ClickSettings {
    let swapped_buttons = session.profile.settings().swapped_buttons;
    ClickSettings { chords: true, swapped_buttons, flagging: false }
}

fn play(played: Move) -> Command {
    Command::Lesson(LessonCommand::Move(played))
}
