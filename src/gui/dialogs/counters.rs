//! The counters of a window too narrow for them, and the choice of their figures.

use egui::Ui;

use crate::gui::command::Command;
use crate::gui::widgets::{self, Counters};
use crate::session::Session;
use crate::text::{self, tr};

pub fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    commands.extend(Counters::of_game(session).page(ui));
}

pub fn choose(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    widgets::note(ui, tr!("counters-withheld"));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (group, figures) in text::figure_groups() {
        widgets::heading(ui, group);
        for &figure in figures {
            let is_on = session.profile.settings().figures.contains(&figure);
            let (name, meaning) = (text::figure_name(figure), text::figure_meaning(figure));
            if widgets::switch_row(ui, &name, Some(&meaning), is_on) {
                commands.push(Command::change_settings(move |settings| {
                    settings.figures.remove(&figure);
                    settings.figures.extend((!is_on).then_some(figure));
                }));
            }
        }
    }
}
