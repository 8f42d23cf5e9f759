use egui::Ui;

use super::rows;
use crate::gui::command::Command;
use crate::gui::widgets;
use crate::session::Session;
use crate::store::Settings;
use crate::text::{self, tr};

pub fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let words = [tr!("sound"), tr!("sound-detail")];
    let switched = rows::switch(ui, session, words, |all| &mut all.sound);
    let volumes = Settings::VOLUMES.map(|it| (it, text::percent(f64::from(it) / 100.0)));
    let chosen = rows::labelled(ui, [tr!("volume"), tr!("volume-detail")], |ui, label| {
        widgets::choice(ui, label, &volumes, session.profile.settings().volume)
    });
    let chosen = chosen.map(|volume| {
        Command::change_settings(move |all| (all.sound, all.volume) = (true, volume))
    });
    if let Some(change) = switched.or(chosen) {
        commands.extend([change, Command::PreviewSound]);
    }
}
