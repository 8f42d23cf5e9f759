//! Takes moves from raw events, one by one and in order. `Response::clicked` would drop a click
//! that slid, was held, or shared its frame with another.

use egui::os::OperatingSystem;
use egui::{Context, Event, FocusDirection, Key, Modifiers, Order, PointerButton, Pos2, accesskit};

use super::BoardView;
use super::touch::Fingers;
use crate::board::{Cell, Position};
use crate::game::Move;
use crate::input::{self, Button, Mouse, Pressed};

const PAGE: i32 = 10;

/// What the player has chosen that a click shall do.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// A plain click on a number chords.
    pub chords: bool,
    pub swapped_buttons: bool,
    /// The open-or-flag toggle is on flag.
    pub flagging: bool,
}

impl Habits {
    /// What a plain click on the cell does.
    fn click(self, cell: Cell, position: &Position) -> Move {
        if self.flagging && !position.tiles[cell].is_open() {
            Move::Mark(cell)
        } else {
            input::left_click(cell, position, self.chords)
        }
    }
}

#[derive(Default)]
pub struct Controls {
    mouse: Mouse,
    fingers: Fingers,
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

    pub fn has_been_touched(&self) -> bool {
        self.fingers.were_ever_used()
    }

    /// The move of a finger that has now rested long enough on one cell: the opposite of a tap's.
    pub fn long_press(
        &mut self,
        ctx: &Context,
        view: &BoardView,
        position: &Position,
        habits: Habits,
    ) -> Option<Move> {
        let [from, at] =
            self.fingers.take_long_press(ctx)?.map(|point| cell_under(ctx, view, point));
        let cell =
            at.filter(|&cell| from == at && self.is_pressing() && !position.tiles[cell].is_open())?;
        self.cancel();
        Some(if habits.flagging { Move::Open(cell) } else { Move::Mark(cell) })
    }

    /// Follows an event that is not for the board, so that no button or finger is left down.
    pub fn overhear(&mut self, ctx: &Context, event: &Event) {
        self.follow_fingers(ctx, event);
        self.cancel();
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

    /// The move that the event makes, if any.
    pub fn handle(
        &mut self,
        ctx: &Context,
        event: &Event,
        view: &mut BoardView,
        position: &Position,
        habits: Habits,
    ) -> Option<Move> {
        self.follow_fingers(ctx, event);
        match *event {
            Event::PointerButton { pos, button, pressed, modifiers } => {
                let button = self.button(ctx, button, pressed, modifiers, habits)?;
                let pans = (pressed && modifiers.alt) || self.fingers.are_several();
                let at = cell_under(ctx, view, pos).filter(|_| !pans);
                let played =
                    if pressed { self.mouse.down(button, at) } else { self.mouse.up(button, at) }?;
                view.hide_cursor_at(played.cell());
                Some(match played {
                    // A finger has no other way to chord.
                    Move::Open(cell) => {
                        let chords = habits.chords || self.fingers.are_in_use();
                        Habits { chords, ..habits }.click(cell, position)
                    }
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
                Some(habits.click(cell, position))
            }
            Event::Key { key, pressed: true, repeat, modifiers, .. }
                if !modifiers.command && !modifiers.alt =>
            {
                move_cursor(ctx, view, key, modifiers);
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

    fn follow_fingers(&mut self, ctx: &Context, event: &Event) {
        match *event {
            Event::Touch { id, phase, pos, .. } => self.fingers.follow(id, phase, pos, ctx.time()),
            Event::PointerGone => self.fingers.leave(),
            _ => {}
        }
        if self.fingers.are_several() {
            self.cancel();
        }
    }

    fn button(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
        habits: Habits,
    ) -> Option<Button> {
        let button = match button {
            _ if !habits.swapped_buttons || self.fingers.are_in_use() => button,
            PointerButton::Primary => PointerButton::Secondary,
            PointerButton::Secondary => PointerButton::Primary,
            _ => button,
        };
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

fn move_cursor(ctx: &Context, view: &mut BoardView, key: Key, modifiers: Modifiers) {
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
    // egui has read the arrow too, as a wish to focus the next control.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    // With Shift, arrows pan.
    if modifiers.shift {
        return;
    }
    let step = |from: u16, by: i32, length: u16| {
        (i32::from(from) + by).clamp(0, i32::from(length) - 1) as u16
    };
    view.show_cursor_at(Cell::new(
        step(cursor.row, down, grid.rows()),
        step(cursor.col, right, grid.cols()),
    ));
}
