//! Takes moves from raw events, one by one and in order. `Response::clicked` would drop a click
//! that slid, was held, or shared its frame with another.

use egui::os::OperatingSystem;
use egui::{Context, Event, FocusDirection, Key, Modifiers, Order, PointerButton, Pos2, accesskit};

use super::BoardView;
use crate::board::{Cell, Position};
use crate::game::Move;
use crate::input::{self, Button, Mouse, Pressed};

const PAGE: i32 = 10;

#[derive(Default)]
pub struct Controls {
    mouse: Mouse,
    /// The left button went down with Ctrl on a Mac, so its release is the right button's too.
    left_is_right: bool,
}

impl Controls {
    /// Forgets the buttons that are down.
    pub fn cancel(&mut self) {
        self.mouse.cancel();
    }

    pub fn is_pressing(&self) -> bool {
        self.mouse.pressed() != Pressed::Nothing
    }

    /// The cell under the pointer, and what looks pressed around it.
    pub fn pointer(
        &self,
        ctx: &Context,
        view: &BoardView,
        position: &Position,
        chords: bool,
    ) -> Option<(Cell, Pressed)> {
        let cell = cell_under(ctx, view, ctx.pointer_latest_pos()?)?;
        Some(match (self.mouse.pressed(), input::left_click(cell, position, chords)) {
            (Pressed::Cell, Move::Chord(_)) => (cell, Pressed::Block),
            (pressed, _) => (cell, pressed),
        })
    }

    /// The move that the event makes, if any. `chords` is whether a plain click on a number does.
    pub fn handle(
        &mut self,
        ctx: &Context,
        event: &Event,
        view: &mut BoardView,
        position: &Position,
        chords: bool,
    ) -> Option<Move> {
        match *event {
            Event::PointerButton { pos, button, pressed, modifiers } => {
                let (button, at) =
                    (self.button(ctx, button, pressed, modifiers)?, cell_under(ctx, view, pos));
                let played =
                    if pressed { self.mouse.down(button, at) } else { self.mouse.up(button, at) }?;
                view.hide_cursor_at(played.cell());
                Some(match played {
                    Move::Open(cell) => input::left_click(cell, position, chords),
                    _ => played,
                })
            }
            Event::PointerGone | Event::WindowFocused(false) => {
                self.cancel();
                None
            }
            Event::AccessKitActionRequest(ref request)
                if request.action == accesskit::Action::Click =>
            {
                let cell = view.cell_of_node(request.target_node)?;
                view.show_cursor_at(cell);
                Some(input::left_click(cell, position, chords))
            }
            Event::Key { key, pressed: true, repeat, modifiers, .. }
                if !modifiers.command && !modifiers.alt =>
            {
                move_cursor(ctx, view, key);
                let cursor = view.cursor();
                let played = match key {
                    _ if repeat => return None,
                    Key::Space | Key::Enter if !view.has_keyboard(ctx) => return None,
                    Key::Space | Key::Enter if modifiers.shift => Move::Chord(cursor),
                    Key::Space | Key::Enter => input::left_click(cursor, position, true),
                    Key::F => Move::Mark(cursor),
                    Key::C => Move::Chord(cursor),
                    _ => return None,
                };
                view.show_cursor_at(cursor);
                Some(played)
            }
            _ => None,
        }
    }

    fn button(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
    ) -> Option<Button> {
        if button == PointerButton::Primary && pressed {
            self.left_is_right = modifiers.ctrl && ctx.os() == OperatingSystem::Mac;
        }
        match button {
            PointerButton::Primary if self.left_is_right => Some(Button::Right),
            PointerButton::Primary if modifiers.shift => Some(Button::ShiftLeft),
            PointerButton::Primary => Some(Button::Left),
            PointerButton::Secondary => Some(Button::Right),
            PointerButton::Middle => Some(Button::Middle),
            PointerButton::Extra1 | PointerButton::Extra2 => None,
        }
    }
}

/// Raw events pass through whatever lies above the board, so that is looked for here.
fn cell_under(ctx: &Context, view: &BoardView, point: Pos2) -> Option<Cell> {
    let clear = ctx
        .layer_id_at(point)
        .is_none_or(|layer| matches!(layer.order, Order::Background | Order::Tooltip));
    view.cell_at(point).filter(|_| clear)
}

fn move_cursor(ctx: &Context, view: &mut BoardView, key: Key) {
    let (grid, cursor) = (view.grid(), view.cursor());
    let (down, right) = match key {
        Key::ArrowUp => (-1, 0),
        Key::ArrowDown => (1, 0),
        Key::ArrowLeft => (0, -1),
        Key::ArrowRight => (0, 1),
        Key::PageUp => (-PAGE, 0),
        Key::PageDown => (PAGE, 0),
        Key::Home => (0, -i32::from(grid.cols())),
        Key::End => (0, grid.cols().into()),
        _ => return,
    };
    let step = |from: u16, by: i32, length: u16| {
        (i32::from(from) + by).clamp(0, i32::from(length) - 1) as u16
    };
    view.show_cursor_at(Cell::new(
        step(cursor.row, down, grid.rows()),
        step(cursor.col, right, grid.cols()),
    ));
    // egui has read the arrow too, as a wish to focus the next control.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}
