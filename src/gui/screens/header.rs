use egui::{Direction, Layout, Rect, Ui};

use crate::gui::theme::{Palette, bold};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, Icon};

/// The top of a screen: the way back, the title, and `tools` in the last `tools_width` points.
/// Returns whether the player asked to go back.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    back: String,
    title: String,
    tools_width: f32,
    tools: impl FnOnce(&mut Ui),
) -> bool {
    let ink = Palette::of(ui).text;
    let title_width = ui.painter().layout_no_wrap(title.clone(), bold(14.5), ink).size().x + 16.0;
    let button = Button::quiet(format!("‹ {back}"));
    let left = &mut widgets::row(ui, "back", rect);
    let went_back = if title_width + 2.0 * button.width(left).max(tools_width) <= rect.width() {
        left.add(button).accessible_name(back).clicked()
    } else {
        widgets::icon_button(left, Icon::Previous, back).clicked()
    };
    let free = rect.with_min_x(left.min_rect().right()).with_max_x(rect.right() - tools_width);
    let margin = (free.left() - rect.left()).max(tools_width).max(CONTROL_HEIGHT);
    let centred = Some(rect.shrink2(egui::vec2(margin, 0.0)))
        .filter(|centred| centred.width() >= title_width);
    let middle = Layout::centered_and_justified(Direction::LeftToRight);
    let middle = &mut widgets::region(ui, "title", centred.unwrap_or(free), middle);
    widgets::title(middle, &title, bold(14.5));
    let ui = &mut widgets::row(ui, "tools", rect.with_min_x(free.right()));
    ui.spacing_mut().item_spacing.x = 0.0;
    tools(ui);
    went_back
}
