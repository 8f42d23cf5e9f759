use egui::Ui;

use super::rows;
use crate::gui::command::Command;
use crate::gui::theme::Palette;
use crate::gui::widgets;
use crate::session::Session;
use crate::text::tr;

pub fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let (settings, accent) = (session.profile.settings(), Palette::of(ui).accent);
    if settings.competition {
        widgets::paragraph(ui, tr!("assists-competition"), 13.0, accent);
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
        widgets::paragraph(ui, tr!("autopilot-next-game"), 13.0, accent);
    }
}
