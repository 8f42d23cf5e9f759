//! A board as every screen uses it: how it takes moves, reacts to them, and is laid out.

use egui::{Context, Event, Popup, Rangef, Rect, Ui, Vec2, vec2};

use crate::board::{Position, Tile};
use crate::game::{Effect, Game, Move};
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{
    BoardView, CARD_PADDING, ClickSettings, Controls, Ending, Motion, Picture,
};
use crate::gui::layout::{self, PageLayout, ROOMY_STRIP};
use crate::gui::screen::{Command, Host};
use crate::gui::theme;
use crate::gui::widgets::speech;
use crate::platform::Sound;
use crate::text;

/// Enter is ignored for this long after a game ends, since it may have been meant for a cell.
const SECONDS_TO_SEE_THE_END: f64 = 0.7;
/// In points. A few cells would otherwise fill a large window.
const STUDIED_CELLS: Rangef = Rangef { min: 16.0, max: 72.0 };

/// In a taller window, the words would be too far from a small board.
const LARGEST_LESSON: Vec2 = vec2(f32::INFINITY, 730.0);
/// Lessons say more than a game does.
const MORE_FOR_WORDS: f32 = 24.0;

pub struct BoardPane {
    pub view: BoardView,
    pub controls: Controls,
    pub clicks: ClickSettings,
    pub motion: Motion,
    last_move_at: f64,
}

impl BoardPane {
    pub fn new(view: BoardView) -> Self {
        let (controls, clicks, motion) = Default::default();
        Self { view, controls, clicks, motion, last_move_at: 0.0 }
    }

    /// The move that the event makes. Until a new board has been drawn, the player is still aiming
    /// at the old one, so there is none.
    pub fn handle(&mut self, event: &Event, position: &Position, host: &Host<'_>) -> Option<Move> {
        self.clicks.swapped_buttons = host.settings().swapped_buttons;
        let is_drawn = position.grid() == self.view.grid();
        is_drawn
            .then(|| self.controls.handle(host.ctx, event, &mut self.view, position, self.clicks))?
    }

    /// The move of a finger that has been held down for long enough.
    pub fn long_press(&mut self, position: &Position, host: &Host<'_>) -> Option<Move> {
        self.controls.catch_up(host.ctx);
        let (flagging, hold_ms) = (self.clicks.flagging, host.settings().long_press_ms);
        let is_drawn = position.grid() == self.view.grid();
        is_drawn
            .then(|| self.controls.long_press(host.ctx, &self.view, position, flagging, hold_ms))?
    }

    /// Whether the event gives an action in this scope, and no other control has the keyboard.
    pub fn takes_key(&self, scope: Scope, event: &Event, ctx: &Context) -> bool {
        bindings::action(ctx, scope, event).is_some() && self.view.has_keyboard(ctx)
    }

    /// Whether the event asks to move on from a finished game.
    pub fn moves_on(&self, event: &Event, ctx: &Context) -> bool {
        ctx.time() - self.last_move_at > SECONDS_TO_SEE_THE_END
            && self.takes_key(Scope::Finished, event, ctx)
    }

    /// Animates, sounds and speaks what a move has done. `played` is `None` for an undo or a redo.
    pub fn react(
        &mut self,
        game: &Game,
        played: Option<Move>,
        effect: Effect,
        ending: Option<Ending>,
        host: &mut Host<'_>,
    ) {
        if let Some(played) = played {
            self.last_move_at = host.ctx.time();
            if theme::animates(host.ctx, host.settings()) {
                self.motion = Motion::after(host.ctx, game, played, effect, ending);
            }
        }
        speech::say(host.ctx, text::effect(effect, game).unwrap_or_default());
        host.send(Command::Sound(match (ending, effect) {
            (Some(Ending::Lost), _) => Sound::Loss,
            (Some(Ending::Won), _) => Sound::Win,
            (Some(Ending::Record), _) => Sound::Record,
            // A chord can't open more than seven cells without starting an area.
            (_, Effect::Opened(..=7)) if matches!(played, Some(Move::Chord(_))) => Sound::Chord,
            (_, Effect::Opened(..=1)) => Sound::Open,
            (_, Effect::Opened(_)) => Sound::Area,
            (_, Effect::Marked(tile)) => mark_sound(tile),
            (_, Effect::Flagged(_)) => Sound::Flag,
            _ => return,
        }));
    }

    /// Draws the board centred in `room`, and returns its card. The cell under the pointer lights up
    /// if the board `is_playable`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        picture: Picture<'_>,
        is_playable: bool,
    ) -> Rect {
        let position = picture.subject.position();
        self.view.follow_grid(position.grid());
        self.controls.catch_up(ui);
        let pointer = self.controls.pointer(ui, &self.view, position, self.clicks.chords);
        let pointer = pointer.filter(|_| is_playable && !Popup::is_any_open(ui));
        let card = self.view.show(ui, room, Picture { pointer, motion: self.motion, ..picture });
        self.view.set_default_focus(ui);
        card
    }
}

pub fn mark_sound(tile: Tile) -> Sound {
    if tile == Tile::Flag { Sound::Flag } else { Sound::Unflag }
}

/// The layout of a page on which a position is studied. The rows above and below the board follow
/// it, but only the window decides where the strip goes, so that its buttons stay put.
pub struct StudyLayout {
    pub above: Rect,
    pub board: Rect,
    pub below: Rect,
    pub strip: Rect,
    pub narrow: bool,
}

impl StudyLayout {
    /// `cells` is how many there are across and down, and the two heights are those of the rows.
    pub fn new(window: Rect, cells: Vec2, [above, below]: [f32; 2], is_lesson: bool) -> Self {
        let window = if is_lesson {
            Rect::from_center_size(window.center(), window.size().min(LARGEST_LESSON))
        } else {
            window
        };
        let PageLayout { board: room, strip, narrow, .. } = PageLayout::new(window, 0.0);
        let strip = strip.with_min_y(strip.top() - if is_lesson { MORE_FOR_WORDS } else { 0.0 });
        let room = room.with_max_y(strip.top());
        let room = room.with_min_y(room.top() + above).with_max_y(room.bottom() - below);
        let frame = Vec2::splat(2.0 * CARD_PADDING);
        let cell = STUDIED_CELLS.clamp(((room.size() - frame) / cells).min_elem());
        let board =
            Rect::from_center_size(room.center(), (cells * cell + frame).ceil().min(room.size()));
        let row = |rows: Rangef| Rect::from_x_y_ranges(room.x_range(), rows);
        Self {
            above: row(Rangef::new(board.top() - above, board.top())),
            board,
            below: row(Rangef::new(board.bottom(), board.bottom() + below)),
            strip: layout::centred(strip, ROOMY_STRIP),
            narrow,
        }
    }
}
