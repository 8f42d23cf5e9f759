//! Our own controls. Each has an accessible name, takes the keyboard, and shows its focus.

mod button;
mod choice;
mod field;
mod menu;
mod switch;

use egui::{
    Color32, Event, FontId, Key, Label, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder,
};

pub use button::{Button, Icon, icon_button};
pub use choice::{choice, drop_down};
pub use field::{select_all, text_field, was_entered};
pub use menu::{menu, menu_item};
pub use switch::{switch, switch_row, switch_width};

use super::look::{Palette, bold, regular, semibold};

pub const CONTROL_HEIGHT: f32 = 30.0;
pub const RADIUS: f32 = 8.0;

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> Label {
    Label::new(RichText::new(text).font(font).color(colour))
}

/// Quiet, wrapping text.
pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(text(words, regular(13.0), Palette::of(ui).quiet).wrap())
}

/// What stands where there is nothing to show yet.
pub fn empty_state(ui: &mut Ui, title: String, detail: String) {
    ui.vertical_centered(|ui| {
        ui.add_space(40.0);
        ui.add(text(title, bold(16.0), Palette::of(ui).text));
        note(ui, detail);
        ui.add_space(44.0);
    });
}

/// A child that lays out inside `rect` and takes no room in its parent.
pub fn region(ui: &mut Ui, name: &str, rect: Rect, layout: egui::Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// Whether this is the key going down, and not its repeat.
pub fn is_press(event: &Event, wanted: Key) -> bool {
    matches!(*event, Event::Key { key, pressed: true, repeat: false, .. } if key == wanted)
}

/// egui would leave one that is open standing above a dialog.
pub fn tooltip(response: &Response, words: impl FnOnce() -> String) {
    if response.ctx.memory(|memory| memory.allows_interaction(response.layer_id)) {
        response.clone().on_hover_ui(|ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            ui.label(words());
        });
    }
}

pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let stroke = Stroke::new(2.0, Palette::of(ui).accent);
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            radius + 1.0,
            stroke,
            StrokeKind::Outside,
        );
    }
}

/// Text has no control to tab to, so keys have to scroll it.
pub fn scroll_by_keys(ui: &Ui, page: f32) -> f32 {
    let line = if ui.memory(|memory| memory.focused()).is_none() { 40.0 } else { 0.0 };
    let steps = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    ui.input(|input| {
        steps.into_iter().map(|(key, step)| input.num_presses(key) as f32 * step).sum()
    })
}

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(6.0);
    ui.add(text(words, semibold(12.5), Palette::of(ui).quiet));
}
