//! A board that was pasted, offered to play.

use std::sync::Arc;

use egui::Ui;

use super::start_row;
use crate::formats::notation::Note;
use crate::game::{Layout, Mode};
use crate::gui::command::Command;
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

impl Offer {
    pub fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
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
        if start_row::show(ui, Ok(String::new()), entered) {
            commands.push(Command::Start(BoardSource::Known(Arc::clone(&self.layout), self.mode)));
            ui.close();
        }
    }
}
