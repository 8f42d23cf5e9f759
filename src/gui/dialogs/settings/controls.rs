use egui::Ui;

use super::rows;
use crate::gui::command::Command;
use crate::gui::widgets::{Button, heading};
use crate::session::Session;
use crate::store::Settings;
use crate::text::{self, tr};

pub fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    heading(ui, tr!("settings-input"));
    let words = [tr!("left-click-chords"), tr!("left-click-chords-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.left_click_chords));
    let words = [tr!("swapped-buttons"), tr!("swapped-buttons-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.swapped_buttons));
    let words = [tr!("flag-toggle"), tr!("flag-toggle-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.flag_toggle));
    let words = [tr!("long-press"), tr!("long-press-detail")];
    let times = Settings::LONG_PRESSES_MS
        .map(|ms| (ms, tr!("long-press-time", seconds = text::decimal(f64::from(ms) / 1000.0, 1))));
    commands.extend(rows::drop_down(ui, session, words, &times, |all| &mut all.long_press_ms));
    let words = [tr!("keys"), tr!("keys-detail")];
    let asked = rows::labelled(ui, words, |ui, _| ui.add(Button::plain(tr!("keys-ask"))).clicked());
    commands.extend(asked.then_some(Command::Keys));
}
