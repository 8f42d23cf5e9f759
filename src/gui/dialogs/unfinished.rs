use egui::{Align, Layout, Ui};

use crate::gui::command::Command;
use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets::{self, Button};
use crate::store::{MOST_UNFINISHED, Unfinished};
use crate::text::{self, FIGURE_GAP, tr};

pub fn show(ui: &mut Ui, games: &[Unfinished], commands: &mut Vec<Command>) {
    if games.is_empty() {
        return widgets::empty_state(ui, tr!("unfinished-none"), tr!("unfinished-none-detail"));
    }
    widgets::note(ui, tr!("unfinished-detail", count = MOST_UNFINISHED));
    for game in games {
        ui.separator();
        let board = if game.is_daily {
            tr!("unfinished-daily", board = text::board(game.table.spec))
        } else {
            text::table(game.table)
        };
        let figures = [
            tr!("unfinished-cleared", percent = text::percent(game.cleared)),
            text::clock(game.time_ms),
        ];
        let figures: Vec<_> = figures
            .into_iter()
            .chain(game.left.as_ref().map(|&(date, _)| text::date(date)))
            .collect();
        let name = [tr!("resume"), board.clone()]
            .into_iter()
            .chain(figures.clone())
            .collect::<Vec<_>>()
            .join(&tr!("list-comma"));
        let size = egui::vec2(ui.available_width(), 38.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Button::plain(tr!("resume"))).accessible_name(name).clicked() {
                commands.push(Command::Resume(game.clone()));
                ui.close();
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(widgets::text(board, semibold(14.0), Palette::of(ui).text).wrap());
                widgets::note(ui, figures.join(FIGURE_GAP));
            });
        });
    }
}
