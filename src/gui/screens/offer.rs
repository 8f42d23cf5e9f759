//! A board that was pasted, offered to play.

use std::sync::Arc;

use egui::Ui;

use crate::formats::notation::Note;
use crate::game::{Layout, Mode};
use crate::gui::screen::{Command, Form, Host, Screen};
use crate::gui::theme::{Palette, bold};
use crate::gui::widgets::{self, focus};
use crate::session::BoardSource;
use crate::store::Table;
use crate::text::{self, tr};

pub struct Offer {
    pub layout: Arc<Layout>,
    pub mode: Mode,
    pub notes: Vec<Note>,
}

impl Screen for Offer {
    fn title(&self) -> String {
        tr!("offer")
    }

    fn form(&self) -> Form {
        Form::Notice
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        let (palette, table) =
            (Palette::of(ui), Table { spec: self.layout.spec(), mode: self.mode });
        ui.add(widgets::text(text::table(table), bold(15.0), palette.text).wrap());
        widgets::note(ui, tr!("offer-detail"));
        if self.layout.start().is_none() {
            widgets::note(ui, tr!("ready-no-start"));
        }
        for note in &self.notes {
            widgets::paragraph(ui, text::note(note), 13.0, palette.warning);
        }
        let entered =
            focus::is_unclaimed(ui) && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if widgets::start_row(ui, Ok(String::new()), entered) {
            host.send(Command::Start(BoardSource::Known(Arc::clone(&self.layout), self.mode)));
        }
    }
}
