//! Asks before quitting would lose a game or a result.

use egui::Ui;

use crate::gui::screen::{Command, Form, Host, Screen};
use crate::gui::widgets;
use crate::text::tr;

pub struct Unsaved;

impl Screen for Unsaved {
    fn title(&self) -> String {
        tr!("unsaved")
    }

    fn form(&self) -> Form {
        Form::Notice
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        match widgets::confirm(
            ui,
            tr!("unsaved-detail"),
            [tr!("unsaved-stay"), tr!("unsaved-quit")],
        ) {
            Some(true) => host.send(Command::QuitUnsaved),
            Some(false) => ui.close(),
            None => {}
        }
    }
}
