use egui::{Context, Event, Key, Rect, Ui, vec2};

use super::fields::{self, Fields};
use super::{commentary, tile_row, top_bar};
use crate::board::{Cell, CellMap, Draft, Position, Tile};
use crate::formats::notation::{self, Note};
use crate::formats::position;
use crate::game::{Look, Move};
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{BoardView, ClickSettings, Controls, Picture, Subject};
use crate::gui::command::{AnalysisCommand, Command};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::speech;
use crate::session::{AnalysisBoard, Edit, Session};
use crate::text::{self, tr};

/// In points. A few cells would otherwise fill a large window.
const LARGEST_CELL: f32 = 72.0;
const GAP: f32 = 10.0;
const STRIP_WIDTH: f32 = 660.0;

pub struct AnalysisScreen {
    pub board: AnalysisBoard,
    view: BoardView,
    controls: Controls,
    fields: Fields,
    /// How the position's text was read, until a cell is changed.
    notes: Vec<Note>,
    /// Until the next command.
    copied: bool,
}

impl AnalysisScreen {
    pub fn new(draft: Draft) -> Self {
        let mut view = BoardView::for_study("analysis", draft.tiles.grid());
        // Without a total, its field is to have the focus.
        match draft.mines {
            Some(_) => view.show_cursor_at(Cell::new(0, 0)),
            None => view.hide_cursor_at(Cell::new(0, 0)),
        }
        let (controls, fields) = Default::default();
        let board = AnalysisBoard::new(draft);
        Self { board, view, controls, fields, notes: Vec::new(), copied: false }
    }

    /// Undo brings back what it replaces.
    pub fn take(&mut self, draft: Draft, notes: Vec<Note>) {
        self.fields.focus_total = draft.mines.is_none();
        self.board.edit(Edit::Whole(draft.into()));
        self.follow(None);
        (self.notes, self.copied) = (notes, false);
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event, session: &Session) -> Option<Command> {
        let is_typed = matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy);
        if is_typed && self.fields.have_focus() {
            return handle_in_field(ctx, event).map(Command::Analysis);
        }
        if let Some(back) = bindings::command(ctx, Scope::Screen, event) {
            let close = Command::Analysis(AnalysisCommand::Choose(self.view.cursor()));
            return Some(if self.board.proof().is_some() { close } else { back });
        }
        let chosen = Some(self.view.cursor()).filter(|_| self.view.is_cursor_shown());
        let swapped_buttons = session.profile.settings().swapped_buttons;
        let settings = ClickSettings { swapped_buttons, ..ClickSettings::default() };
        let position = self.board.position();
        let command =
            match (event, self.controls.handle(ctx, event, &mut self.view, position, settings)) {
                // The open key reads on, as it does in puzzles.
                (Event::Key { .. }, Some(Move::Open(_) | Move::Chord(_)))
                    if self.board.proof().is_some() =>
                {
                    AnalysisCommand::Why
                }
                (_, Some(played)) => self.click(played, chosen),
                (Event::Copy, _) => AnalysisCommand::Copy,
                (Event::Text(typed), _) => {
                    // Here 0 is a cell, and does not fit the board to the window.
                    ctx.input_mut(|input| input.consume_key(input.modifiers, Key::Num0));
                    AnalysisCommand::Type(notation::typed_tile(typed)?)
                }
                _ => return bindings::command(ctx, Scope::Analysis, event),
            };
        Some(Command::Analysis(command))
    }

    /// A first click chooses a cell, and each further one counts it up.
    fn click(&self, played: Move, chosen: Option<Cell>) -> AnalysisCommand {
        let cell = played.cell();
        let tile = match (played, self.board.position().tiles[cell]) {
            (Move::Mark(_), Tile::Flag) => Tile::Covered,
            (Move::Mark(_), _) => Tile::Flag,
            _ if chosen != Some(cell) || self.board.proof().is_some() => {
                return AnalysisCommand::Choose(cell);
            }
            (_, Tile::Open(8)) => Tile::Covered,
            (_, Tile::Open(number)) => Tile::Open(number + 1),
            _ => Tile::Open(0),
        };
        AnalysisCommand::Edit(Edit::Tile(cell, tile))
    }

    /// What happens by time alone.
    pub fn wait(&mut self, ctx: &Context, session: &Session) -> Option<Command> {
        let (position, hold_ms) = (self.board.position(), session.profile.settings().long_press_ms);
        let held = self.controls.long_press(ctx, &self.view, position, false, hold_ms)?;
        Some(Command::Analysis(self.click(held, None)))
    }

    pub fn run(&mut self, ctx: &Context, command: AnalysisCommand) {
        let (cursor, grid) = (self.view.cursor(), self.board.position().grid());
        self.copied = false;
        match command {
            AnalysisCommand::Choose(cell) => {
                self.board.dismiss_proof();
                self.view.show_cursor_at(cell);
            }
            AnalysisCommand::Edit(Edit::Tile(cell, tile)) => {
                self.set(cell, tile);
                self.view.show_cursor_at(cell);
            }
            AnalysisCommand::Edit(edit) => {
                self.board.edit(edit);
                self.follow_grid();
            }
            AnalysisCommand::Type(tile) => {
                self.set(cursor, tile);
                let next = grid.cells().nth(grid.index(cursor) + 1);
                self.view.show_cursor_at(next.unwrap_or(cursor));
                speech::say(ctx, text::with_full_stop(text::cell(cursor, Look::Tile(tile))));
            }
            AnalysisCommand::Cover => self.set(cursor, Tile::Covered),
            AnalysisCommand::CoverPrevious => {
                let previous = grid.cells().nth(grid.index(cursor).saturating_sub(1));
                self.run(
                    ctx,
                    AnalysisCommand::Edit(Edit::Tile(previous.unwrap_or(cursor), Tile::Covered)),
                );
            }
            AnalysisCommand::Clear => {
                let tiles = CellMap::filled(grid, Tile::Covered);
                self.take(Draft { tiles, mines: self.board.total() }, Vec::new());
                self.fields.focus_total = false;
                self.view.show_cursor_at(Cell::new(0, 0));
            }
            AnalysisCommand::Undo => {
                let cell = self.board.undo();
                self.follow(cell);
            }
            AnalysisCommand::Redo => {
                let cell = self.board.redo();
                self.follow(cell);
            }
            AnalysisCommand::ToTotal => self.fields.focus_total = true,
            AnalysisCommand::ToBoard => self.view.show_cursor_at(cursor),
            AnalysisCommand::Why => {
                self.board.ask_why(cursor);
                // The cursor would pass for one of the proof's outlines.
                match self.board.proof() {
                    Some(_) => self.view.hide_cursor_at(cursor),
                    None => self.view.show_cursor_at(cursor),
                }
            }
            AnalysisCommand::StepBack => self.board.turn_back(),
            AnalysisCommand::Copy => self.copy(ctx, position::write(&self.board.draft())),
            AnalysisCommand::CopyMine => {
                let Draft { tiles, mines: Some(mines) } = self.board.draft() else { return };
                self.copy(ctx, position::write_mine(&Position { tiles, mines }));
            }
        }
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        self.board.edit(Edit::Tile(cell, tile));
        self.notes.clear();
    }

    fn copy(&mut self, ctx: &Context, text: String) {
        ctx.copy_text(text);
        speech::say(ctx, tr!("code-copied"));
        self.copied = true;
    }

    /// After a change that came from neither the cursor nor a field.
    fn follow(&mut self, changed: Option<Cell>) {
        self.follow_grid();
        self.fields.forget();
        self.notes.clear();
        if !self.fields.focus_total {
            self.view.show_cursor_at(changed.unwrap_or(self.view.cursor()));
        }
    }

    fn follow_grid(&mut self) {
        let grid = self.board.position().grid();
        if self.view.grid() != grid {
            self.view = BoardView::for_study("analysis", grid);
            self.view.hide_cursor_at(Cell::new(0, 0));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let layout = ScreenLayout::new(canvas(ui), 0.0);
        top_bar::show(ui, layout.header, back, &self.board, commands);
        // The focus starts on the board, not on the title.
        speech::narrate(ui, text::with_full_stop(tr!("analysis")));
        let (position, room) = (self.board.position(), layout.board);
        let centred = |row: Rect, width: f32| {
            row.shrink2(vec2(((row.width() - width) / 2.0).max(0.0).floor(), 0.0))
        };
        let tiles_height = tile_row::side(room.width());
        let (above, below) = (fields::HEIGHT + GAP, tiles_height + GAP);
        let cells = vec2(position.grid().cols().into(), position.grid().rows().into());
        let free = room.size() - vec2(0.0, above + below);
        let cell = (free / cells).min_elem().min(LARGEST_CELL);
        // All follows a small board, so that a proof's words are near its cells.
        let spare =
            ((free.y - (cells.y * cell).max(free.y / 2.0) - 2.0 * GAP) / 2.0).max(0.0).floor();
        let room = room.shrink2(vec2(0.0, spare));

        let typed = self.fields.show(ui, centred(room, fields::WHOLE_WIDTH), &self.board);
        let (overlay, subject) = (commentary::overlay(&self.board), Subject::Position(position));
        let place = room.with_min_y(room.top() + above).with_max_y(room.bottom() - below);
        let place = centred(place, (cells.x * LARGEST_CELL).max(2.0 * LARGEST_CELL));
        let pointer = self.controls.pointer(ui, &self.view, position, false);
        let picture = Picture { pointer, ..Picture::still(subject, &overlay) };
        let card = self.view.show(ui, place, picture);
        self.view.set_default_focus(ui);

        let cursor = self.view.cursor();
        let row = room.with_min_y(room.bottom() - tiles_height);
        let tile = tile_row::show(ui, centred(row, tile_row::WHOLE_WIDTH), position.tiles[cursor]);
        let strip = match self.fields.error.clone() {
            Some(why) => Strip { warns: true, ..Strip::saying(why, String::new()) },
            None => commentary::strip(&self.board, &overlay, cursor, &self.notes),
        };
        let note = self.copied.then(|| tr!("code-copied")).or(strip.note.clone());
        let place =
            centred(layout.strip, card.width().max(STRIP_WIDTH)).translate(vec2(0.0, -spare));
        let clicked = Strip { note, ..strip }.show(ui, place, layout.narrow, 0.0);
        let set = tile.map(|tile| AnalysisCommand::Edit(Edit::Tile(cursor, tile)));
        commands.extend(typed.into_iter().chain(set).chain(clicked).map(Command::Analysis));
    }
}

/// Escape goes back to the board, and undo is the board's, so that a wrong paste can be taken back.
fn handle_in_field(ctx: &Context, event: &Event) -> Option<AnalysisCommand> {
    if matches!(event, Event::Key { key: Key::Escape, pressed: true, .. }) {
        return Some(AnalysisCommand::ToBoard);
    }
    let Command::Analysis(command @ (AnalysisCommand::Undo | AnalysisCommand::Redo)) =
        bindings::command(ctx, Scope::Analysis, event)?
    else {
        return None;
    };
    ctx.input_mut(|input| input.events.retain(|other| other != event));
    Some(command)
}
