use egui::Ui;

use super::{Button, speech};
use crate::text::tr;

/// A button that shows more controls, and hides them again.
pub fn disclosure(ui: &mut Ui, label: String, is_open: &mut bool) {
    let response = ui.add(if *is_open { Button::primary(label) } else { Button::plain(label) });
    *is_open ^= response.clicked();
    if response.clicked() {
        speech::say_chosen(&response, &if *is_open { tr!("expanded") } else { tr!("collapsed") });
    }
    ui.accesskit_node_builder(response.id, |node| node.set_expanded(*is_open));
}
