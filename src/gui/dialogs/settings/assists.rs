use egui::Ui;

use super::rows;
use crate::gui::command::Command;
use crate::session::Session;
use crate::text::tr;

pub fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    if session.profile.settings().competition {
        rows::remark(ui, tr!("assists-competition"));
    }
    let words = [tr!("assist-neighbours"), tr!("assist-neighbours-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.chosen_assists.neighbours));
    let words = [tr!("assist-flag-warning"), tr!("assist-flag-warning-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.chosen_assists.flag_warning));
    let words = [tr!("assist-flag-chord"), tr!("assist-flag-chord-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.chosen_assists.flag_chord));
    let words = [tr!("autopilot"), tr!("autopilot-detail")];
    commands.extend(rows::switch(ui, session, words, |all| &mut all.chosen_assists.autopilot));
    if session.assists().autopilot && session.live().keeps_autopilot_out() {
        rows::remark(ui, tr!("autopilot-next-game"));
    }
}
