//! The top of the analysis board: the way back, the title, undo, redo and its menu.

use egui::{Rect, Ui};

use crate::gui::bindings;
use crate::gui::command::{AnalysisCommand as Own, Command};
use crate::gui::screens::header;
use crate::gui::widgets::{self, CONTROL_HEIGHT, Icon};
use crate::session::AnalysisBoard;
use crate::text::tr;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    back: String,
    board: &AnalysisBoard,
    commands: &mut Vec<Command>,
) {
    let went_back = header::show(ui, rect, back, tr!("analysis"), 3.0 * CONTROL_HEIGHT, |ui| {
        for (icon, name, can, command) in [
            (Icon::Undo, tr!("undo"), board.can_undo(), Own::Undo),
            (Icon::Redo, tr!("redo"), board.can_redo(), Own::Redo),
        ] {
            let button = ui.add_enabled_ui(can, |ui| widgets::icon_button(ui, icon, name));
            commands.extend(button.inner.clicked().then_some(Command::Analysis(command)));
        }
        menu(ui, board, commands);
    });
    commands.extend(went_back.then_some(Command::Back));
}

fn menu(ui: &mut Ui, board: &AnalysisBoard, commands: &mut Vec<Command>) {
    let button = widgets::menu_button(ui, bindings::Scope::Analysis);
    let opens = bindings::key_for(ui, |command| matches!(command, Command::OpenFile));
    let items = [
        (tr!("paste"), bindings::clipboard_key(ui, egui::Key::V), Some(Command::Paste)),
        (tr!("analysis-open"), opens.unwrap_or_default(), Some(Command::OpenFile)),
        (
            tr!("analysis-copy"),
            bindings::clipboard_key(ui, egui::Key::C),
            Some(Command::Analysis(Own::Copy)),
        ),
        (
            tr!("analysis-copy-mine"),
            String::new(),
            board.total().map(|_| Command::Analysis(Own::CopyMine)),
        ),
        (tr!("analysis-clear"), String::new(), Some(Command::Analysis(Own::Clear))),
    ];
    let lines = items.iter().map(|(label, key, _)| (label.clone(), key.clone()));
    widgets::menu(ui, &button, &tr!("menu"), lines, |ui| {
        for (label, key, command) in &items {
            let item =
                ui.add_enabled_ui(command.is_some(), |ui| widgets::menu_item(ui, label, key));
            commands.extend(command.clone().filter(|_| item.inner.clicked()));
        }
    });
}
