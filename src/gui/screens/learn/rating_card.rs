use std::time::Duration;

use egui::Ui;

use super::card;
use crate::gui::command::Command;
use crate::gui::widgets::Button;
use crate::session::Session;
use crate::text::tr;

pub struct RatingCard;

impl RatingCard {
    pub fn new(_: &Session) -> Self {
        Self
    }

    pub fn work(&mut self, _: Duration) {}

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        card::show(ui, tr!("puzzles"), |ui| {
            let clicked = ui.add(Button::primary(tr!("puzzles"))).clicked();
            commands.extend(clicked.then_some(Command::Puzzles(crate::puzzles::Wanted::Rated)));
        });
    }
}
