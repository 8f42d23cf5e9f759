//! Our own controls. Each has an accessible name, takes the keyboard, and shows its focus.

mod button;
mod choice;
mod field;
mod menu;
mod switch;

use egui::{Color32, FontId, Label, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder};

pub use button::{Button, Icon, icon_button};
pub use choice::{choice, drop_down};
pub use field::{select_all, text_field};
pub use menu::{menu, menu_item};
pub use switch::{switch, switch_row, switch_width};

use super::look::{Palette, regular};

pub const CONTROL_HEIGHT: f32 = 30.0;
pub const RADIUS: f32 = 8.0;

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> Label {
    Label::new(RichText::new(text).font(font).color(colour))
}

/// Quiet, wrapping text.
pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(text(words, regular(13.0), Palette::of(ui).quiet).wrap())
}

/// A child that lays out inside `rect` and takes no room in its parent.
pub fn region(ui: &mut Ui, name: &str, rect: Rect, layout: egui::Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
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
