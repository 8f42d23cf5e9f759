use egui::{FontId, Role, Sense, Ui, WidgetInfo};

use super::{focus, text, tooltip};

/// The title of a screen or a dialog, which is its default focus. Tab does not stop there.
pub fn title(ui: &mut Ui, words: &str, font: FontId) {
    let (id, ink) = (ui.scope_id().with("title"), ui.visuals().text_color());
    let (corner, galley, place) = text(words, font, ink).truncate().layout_in_ui(ui);
    let is_focused = ui.memory(|memory| memory.has_focus(id));
    let sense = if is_focused { Sense::focusable_noninteractive() } else { Sense::hover() };
    let response = ui.interact(place.rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, words));
    if galley.elided {
        tooltip(&response, || words.to_owned());
    }
    ui.painter().galley(corner, galley, ink);
    focus::keep_arrows(ui, id);
    focus::set_default(ui, id);
}
