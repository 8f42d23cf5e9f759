use egui::{Align, Layout, Ui, vec2};

use crate::gui::theme::Palette;
use crate::gui::widgets::{self, Button, speech};
use crate::text::tr;

/// The end of a form: a remark and the button that starts the game, or why that cannot be.
/// Returns whether it was clicked, or Enter was pressed in a field (`entered`).
pub fn show(ui: &mut Ui, verdict: Result<String, String>, entered: bool) -> bool {
    if let Err(why) = &verdict {
        speech::narrate(ui, why.clone());
        if entered {
            speech::say(ui, why.clone());
        }
    }
    let (palette, size) = (Palette::of(ui), vec2(ui.available_width(), 34.0));
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let (Ok(words) | Err(words)) = &verdict;
        let start = speech::describing(ui, words, |ui| {
            ui.add_enabled(verdict.is_ok(), Button::primary(tr!("start-game")))
        });
        let colour = if verdict.is_ok() { palette.quiet } else { palette.flag };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            speech::hide(&widgets::paragraph(ui, words, 13.0, colour));
        });
        start.clicked()
    });
    row.inner || entered
}
