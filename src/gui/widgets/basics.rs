use egui::{Color32, FontId, Label, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder};

use super::{focus, speech};
use crate::gui::bindings::{self, Scope};
use crate::gui::command::Command;
use crate::gui::theme::{Drawing, Palette, bold, regular, semibold};
use crate::text::{Said, tr};

pub const CONTROL_HEIGHT: f32 = 30.0;
pub const RADIUS: f32 = 8.0;

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> Label {
    Label::new(RichText::new(text).font(font).color(colour))
}

pub fn paragraph(ui: &mut Ui, words: impl Into<String>, size: f32, colour: Color32) -> Response {
    ui.add(text(words, regular(size), colour).wrap())
}

/// Quiet, wrapping text.
pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    paragraph(ui, words, 13.0, Palette::of(ui).quiet)
}

/// What stands where there is nothing to show yet.
pub fn empty_state(ui: &mut Ui, title: String, detail: String) {
    // A screen reader reads a dialog's text by itself.
    if ui.layer_id().order == egui::Order::Background {
        speech::narrate(ui, Said { title: title.clone(), body: detail.clone() }.in_one_line());
    }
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

/// A region that is filled from the left.
pub fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    region(ui, name, rect, egui::Layout::left_to_right(egui::Align::Center))
}

/// A flag and the mines that are left, at the left of `rect`. Returns the room that it took.
pub fn mine_counter(ui: &mut Ui, rect: Rect, left: i64) -> Rect {
    let row = &mut row(ui, "counter", rect);
    row.spacing_mut().item_spacing.x = 2.0;
    let (_, flag) = row.allocate_space(egui::Vec2::splat(rect.height().min(CONTROL_HEIGHT)));
    Drawing::Flag.paint(row, flag);
    row.add(text(tr!("mines-left", count = left), bold(14.5), Palette::of(ui).text));
    row.min_rect()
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

/// A rounded card with a thin edge.
pub fn card(ui: &Ui, rect: Rect, radius: f32, edge: Color32) {
    ui.painter().rect(rect, radius, Palette::of(ui).card, (1.0, edge), StrokeKind::Inside);
}

pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    paint_focus_ring(ui, response, radius);
}

/// For a list that scrolls to its rows itself.
pub fn paint_focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, Palette::of(ui).accent);
        let ring = response.rect.expand(1.0);
        ui.painter().rect_stroke(ring, radius + 1.0, stroke, StrokeKind::Outside);
    }
}

/// Text has no control to tab to, so keys have to scroll it.
pub fn scroll_by_keys(ui: &Ui, page: f32) -> f32 {
    let line = if focus::is_unclaimed(ui) { 40.0 } else { 0.0 };
    let step = |command| {
        if let Command::Scroll(lines, pages) = command { lines * line + pages * page } else { 0.0 }
    };
    bindings::pressed(ui, Scope::Page).into_iter().map(step).sum()
}

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(6.0);
    let (font, ink) = (semibold(12.5), Palette::of(ui).quiet);
    let (corner, galley, response) = text(&words, font, ink).layout_in_ui(ui);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Heading, true, &words));
    ui.painter().galley(corner, galley, ink);
}

/// Two bars that stand beside the time of a game whose clock stood.
pub fn pause_mark(ui: &mut Ui) {
    let (rect, response) = ui.allocate_exact_size(egui::vec2(10.0, 12.0), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("paused-mark")));
    paint_pause_mark(ui, rect.center());
    tooltip(&response, || tr!("paused-explained"));
}

pub fn paint_pause_mark(ui: &Ui, centre: egui::Pos2) {
    for x in [-2.5, 2.5] {
        let bar = Rect::from_center_size(centre + egui::vec2(x, 0.0), egui::vec2(2.5, 10.0));
        ui.painter().rect_filled(bar, 1.0, Palette::of(ui).warning);
    }
}
