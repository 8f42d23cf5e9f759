use egui::{Color32, Rect, Response, Role, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use super::{RADIUS, focus_ring};
use crate::gui::theme::{Palette, Relief, bevel, regular};

/// A labelled switch as wide as its container, with an optional line of explanation. Returns whether it was flipped.
pub fn switch_row(ui: &mut Ui, label: &str, detail: Option<&str>, on: bool) -> bool {
    let palette = Palette::of(ui);
    let wrap = ui.available_width() - 48.0;
    let title = ui.painter().layout(label.to_owned(), regular(14.0), palette.text, wrap);
    let detail = detail
        .map(|detail| ui.painter().layout(detail.to_owned(), regular(12.0), palette.quiet, wrap));
    let height = title.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y + 1.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height + 8.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), on, label));
    if let Some(detail) = detail {
        ui.accesskit_node_builder(response.id, |node| node.set_description(detail.text()));
        ui.painter().galley(rect.min + vec2(0.0, title.size().y + 5.0), detail, palette.quiet);
    }
    ui.painter().galley(rect.min + vec2(0.0, 4.0), title, palette.text);
    let track = Rect::from_center_size(rect.right_center() - vec2(18.0, 0.0), vec2(36.0, 20.0));
    let track = if palette.is_classic() {
        let square = track.with_min_x(track.right() - track.height());
        paint_check_box(ui, square, on);
        square
    } else {
        paint_switch(ui, &response, track, on);
        track
    };
    focus_ring(ui, &response.clone().with_new_rect(track), RADIUS + 2.0);
    response.clicked()
}

fn paint_check_box(ui: &Ui, square: Rect, on: bool) {
    ui.painter().add(bevel(ui, square, Color32::WHITE, Relief::Sunken));
    if on {
        let tick =
            [vec2(-4.5, 0.0), vec2(-1.5, 3.5), vec2(5.0, -4.0)].map(|to| square.center() + to);
        ui.painter().line(tick.into(), (2.4, Palette::of(ui).text));
    }
}

fn paint_switch(ui: &Ui, response: &Response, track: Rect, on: bool) {
    let palette = Palette::of(ui);
    let (travelled, radius) = (ui.animate_bool(response.id, on), track.height() / 2.0);
    let fill = palette.muted.lerp_to_gamma(palette.accent, travelled);
    ui.painter().rect_filled(track, radius, palette.touched(fill, response));
    let x = lerp(track.left() + radius..=track.right() - radius, travelled);
    let knob = if palette.dark && on { palette.card } else { Color32::WHITE };
    ui.painter().circle_filled(pos2(x, track.center().y), radius - 2.5, knob);
}
