use egui::{Color32, Role, Sense, Ui, WidgetInfo, vec2};

use super::{RADIUS, focus_ring};
use crate::gui::theme::{Palette, regular, semibold};
use crate::text::Said;

/// How far a radio row's words stand from its left edge.
pub const RADIO_INDENT: f32 = 26.0;

/// One of several options, with a line of explanation. Returns whether it was clicked.
pub fn radio_row(ui: &mut Ui, said: Said, selected: bool) -> bool {
    let (palette, wrap) = (Palette::of(ui), ui.available_width() - RADIO_INDENT);
    let title = ui.painter().layout(said.title.clone(), semibold(14.0), palette.text, wrap);
    let detail = ui.painter().layout(said.body.clone(), regular(12.0), palette.quiet, wrap);
    let size = vec2(ui.available_width(), title.size().y + detail.size().y + 10.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), selected, &said.title)
    });
    ui.accesskit_node_builder(response.id, |node| node.set_description(said.body));
    let (painter, centre) = (ui.painter(), rect.min + vec2(9.0, 4.0 + title.size().y / 2.0));
    let edge = if selected || response.hovered() { palette.accent } else { palette.quiet };
    if palette.is_classic() {
        painter.circle_filled(centre, 7.25, Color32::WHITE);
    }
    painter.circle_stroke(centre, 7.25, (1.5, edge));
    if selected {
        painter.circle_filled(centre, 4.0, palette.accent);
    }
    painter.galley(rect.min + vec2(RADIO_INDENT, title.size().y + 6.0), detail, palette.quiet);
    painter.galley(rect.min + vec2(RADIO_INDENT, 4.0), title, palette.text);
    focus_ring(ui, &response.clone().with_new_rect(rect.expand2(vec2(3.0, 0.0))), RADIUS - 2.0);
    response.clicked()
}
