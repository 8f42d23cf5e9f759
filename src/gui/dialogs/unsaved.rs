//! Asks before quitting would lose a game or a result.

use egui::Ui;

use crate::gui::command::Command;
use crate::gui::theme::Palette;
use crate::gui::widgets::{self, Button};
use crate::text::tr;

pub fn show(ui: &mut Ui, commands: &mut Vec<Command>) {
    widgets::paragraph(ui, tr!("unsaved-detail"), 13.5, Palette::of(ui).text);
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::primary(tr!("unsaved-stay"))).clicked() {
            ui.close();
        }
        commands.extend(
            ui.add(Button::danger(tr!("unsaved-quit"))).clicked().then_some(Command::QuitUnsaved),
        );
    });
}
