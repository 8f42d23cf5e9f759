//! The counters of a window that is too narrow for them, and the choice of which to show.

use egui::Ui;

use crate::gui::parts::Counters;
use crate::gui::screen::{Form, Host, Screen};
use crate::gui::widgets;
use crate::text::{self, tr};

pub struct CountersDialog;

impl Screen for CountersDialog {
    fn title(&self) -> String {
        tr!("counters")
    }

    fn form(&self) -> Form {
        Form::Dialog(300.0)
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        if Counters::of_game(host.session).page(ui) {
            host.open(ChooseCounters);
        }
    }
}

pub struct ChooseCounters;

impl Screen for ChooseCounters {
    fn title(&self) -> String {
        tr!("counters-figures")
    }

    fn form(&self) -> Form {
        Form::Dialog(420.0)
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        widgets::note(ui, tr!("counters-withheld"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for (group, figures) in text::figure_groups() {
            widgets::heading(ui, group);
            for &figure in figures {
                let is_on = host.settings().figures.contains(&figure);
                if widgets::switch_row(
                    ui,
                    &text::figure_name(figure),
                    &text::figure_meaning(figure),
                    is_on,
                ) {
                    host.change_settings(move |settings| {
                        settings.figures.remove(&figure);
                        settings.figures.extend((!is_on).then_some(figure));
                    });
                }
            }
        }
    }
}
