//! The streak of daily boards, which belongs to no one board and mode.

use egui::{Align, Layout, Ui, vec2};
use jiff::Timestamp;

use super::charts;
use crate::gui::command::Command;
use crate::gui::theme::{Palette, bold};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT};
use crate::store::{self, Attempt, List};
use crate::text::{FIGURE_GAP, tr};

/// Shows nothing before the first daily board.
pub fn show(ui: &mut Ui, attempts: &List<Attempt>) -> Option<Command> {
    if attempts.0.is_empty() {
        return None;
    }
    let streak = match attempts.current_streak(store::local_day(Timestamp::now())) {
        0 => tr!("daily-no-streak"),
        count => tr!("daily-streak", count = count),
    };
    let longest = tr!("daily-longest", count = attempts.longest_streak());
    let won = tr!("daily-won-count", won = attempts.wins(), count = attempts.0.len());
    let mut is_clicked = false;
    charts::card(ui, tr!("daily"), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let size = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            is_clicked = ui.add(Button::plain(tr!("calendar"))).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(widgets::text(streak, bold(18.0), Palette::of(ui).text).wrap());
            });
        });
        widgets::note(ui, longest + FIGURE_GAP + &won);
    });
    is_clicked.then_some(Command::Daily)
}
