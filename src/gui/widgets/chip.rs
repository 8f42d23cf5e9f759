use egui::{Color32, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{CONTROL_HEIGHT, RADIUS, focus_ring};
use crate::gui::theme::{Palette, Relief, bevel, semibold};

/// A small switch that stands in a row of drop-downs. A click flips it.
pub fn chip(ui: &mut Ui, label: &str, on: &mut bool) -> Response {
    let palette = Palette::of(ui);
    let text = ui.painter().layout_no_wrap(label.to_owned(), semibold(13.0), Color32::PLACEHOLDER);
    let size = vec2((text.size().x + 42.0).round(), CONTROL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, label));
    let painter = ui.painter();
    if !palette.is_classic() {
        painter.rect_filled(rect, RADIUS, palette.touched(palette.well, &response));
    }
    let tick = egui::Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), vec2(14.0, 14.0));
    let points = [vec2(-3.5, 0.0), vec2(-1.0, 2.8), vec2(3.5, -2.8)].map(|to| tick.center() + to);
    if palette.is_classic() {
        painter.add(bevel(ui, tick.expand(1.0), Color32::WHITE, Relief::Sunken));
        painter.extend(on.then(|| egui::Shape::line(points.into(), (1.8, palette.text))));
    } else if *on {
        painter.rect_filled(tick, 4.0, palette.accent);
        painter.line(points.into(), (1.8, palette.card));
    } else {
        painter.rect_stroke(tick, 4.0, (1.4, palette.quiet), StrokeKind::Inside);
    }
    painter.galley(rect.left_center() + vec2(31.0, -text.size().y / 2.0), text, palette.text);
    focus_ring(ui, &response, RADIUS);
    response
}
