use egui::{Color32, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{CONTROL_HEIGHT, RADIUS, drop_down, focus_ring, speech};
use crate::gui::theme::{Palette, Relief, bevel, semibold};

const LEAST_PADDING: f32 = 4.0;

/// The pages of a dialog, on a line of their own, or as a drop-down where they do not fit.
/// Returns the page to show.
pub fn page_tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    pages: &[(T, String)],
    current: T,
) -> T {
    let palette = Palette::of(ui);
    let lay_out = |label: &String| {
        ui.painter().layout_no_wrap(label.clone(), semibold(13.0), Color32::PLACEHOLDER)
    };
    let texts: Vec<_> = pages.iter().map(|(_, label)| lay_out(label)).collect();
    let spare = ui.available_width() - texts.iter().map(|text| text.size().x).sum::<f32>();
    let padding = spare / (2 * pages.len()) as f32;
    if padding < LEAST_PADDING {
        return drop_down(ui, name, pages, current).unwrap_or(current);
    }
    let size = vec2(ui.available_width(), CONTROL_HEIGHT + 4.0);
    let (bar, list) = ui.allocate_exact_size(size, Sense::hover());
    list.widget_info(|| WidgetInfo::labeled(Role::TabList, true, name));
    let rule = if palette.is_classic() { Color32::WHITE } else { palette.line };
    ui.painter().hline(bar.x_range(), bar.bottom() - 0.5, (1.0, rule));
    let (mut left, mut chosen) = (bar.left(), current);
    for (index, ((page, label), text)) in pages.iter().zip(texts).enumerate() {
        let size = vec2(text.size().x + 2.0 * padding, CONTROL_HEIGHT);
        let rect = Rect::from_min_size(pos2(left, bar.top()), size);
        left = rect.right();
        let response = ui.interact(rect, list.id.with(index), Sense::click());
        let selected = *page == current;
        response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, label));
        ui.accesskit_node_builder(response.id, |node| node.set_selected(selected));
        if palette.is_classic() {
            // Each stands on the line, and the chosen one is taller and open to its page.
            let tab = rect.with_min_y(rect.top() + if selected { 0.0 } else { 3.0 });
            let foot = bar.bottom() - if selected { 0.0 } else { 1.0 };
            let painter = ui.painter().with_clip_rect(tab.with_max_y(foot));
            painter.add(bevel(ui, tab.with_max_y(foot + 4.0), palette.card, Relief::Raised));
        } else if selected {
            let line = Rect::from_x_y_ranges(rect.x_range(), bar.bottom() - 2.5..=bar.bottom());
            ui.painter().rect_filled(line, 1.0, palette.accent);
        }
        let ink = if selected || response.hovered() { palette.text } else { palette.quiet };
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        focus_ring(ui, &response.clone().with_new_rect(rect.shrink(2.0)), RADIUS - 2.0);
        if response.clicked() {
            chosen = *page;
            speech::say_chosen(&response, label);
            ui.request_repaint();
        }
    }
    chosen
}
