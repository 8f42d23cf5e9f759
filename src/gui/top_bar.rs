use egui::{Align, Layout, Rect, Ui};

use super::command::Command;
use super::widgets::{self, Button, CONTROL_HEIGHT, Icon};
use crate::board::Level;
use crate::live::Session;
use crate::text::{self, tr};

/// The options of a level switch. `None` is a custom board.
pub fn level_options(custom: String) -> Vec<(Option<Level>, String)> {
    Level::ALL
        .map(|level| (Some(level), text::level(level)))
        .into_iter()
        .chain([(None, custom)])
        .collect()
}

pub fn show(ui: &mut Ui, rect: Rect, session: &Session, commands: &mut Vec<Command>) {
    let scores = Button::quiet(tr!("scores"));
    let (left, right) =
        rect.split_left_right_at_x(rect.right() - scores.width(ui) - CONTROL_HEIGHT - 4.0);

    let ui_left = &mut widgets::region(ui, "levels", left, Layout::left_to_right(Align::Center));
    let level = session.live().table().spec.level();
    if let Some(chosen) =
        widgets::choice(ui_left, &tr!("level"), &level_options(tr!("level-custom-ask")), level)
    {
        commands.push(chosen.map_or(Command::CustomBoard, Command::Level));
    }

    let ui = &mut widgets::region(ui, "doors", right, Layout::left_to_right(Align::Center));
    ui.spacing_mut().item_spacing.x = 4.0;
    if ui.add(scores).clicked() {
        commands.push(Command::Scores);
    }
    let button = widgets::icon_button(ui, Icon::Menu, tr!("menu"));
    widgets::menu(&button, &tr!("menu"), 270.0, |ui| menu(ui, session, commands));
}

fn menu(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let game = session.live().game();
    let groups = [
        vec![
            (Command::NewGame, tr!("new-game"), true),
            (Command::TryAgain, tr!("try-again"), game.layout().is_some()),
            (Command::BringBack, tr!("bring-back"), session.can_bring_back()),
        ],
        vec![
            (Command::Undo, tr!("undo"), game.can_undo()),
            (Command::Redo, tr!("redo"), game.can_redo()),
        ],
        vec![
            (Command::Settings, tr!("settings"), true),
            (Command::Help, tr!("how-to-play"), true),
            (Command::Quit, tr!("quit"), true),
        ],
    ];
    for (index, group) in groups.into_iter().enumerate() {
        if index > 0 {
            ui.add(egui::Separator::default().spacing(9.0));
        }
        for (command, label, enabled) in group {
            let item = |ui: &mut Ui| widgets::menu_item(ui, &label, &command.shortcut(ui));
            if ui.add_enabled(enabled, item).clicked() {
                commands.push(command);
            }
        }
    }
}
