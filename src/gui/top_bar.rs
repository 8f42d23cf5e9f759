use egui::{Align, Layout, Rect, Ui};

use super::command::Command;
use super::widgets::{self, Button, CONTROL_HEIGHT, Icon};
use crate::board::Level;
use crate::game::{Mode, Status};
use crate::live::Session;
use crate::text::{self, tr};

const GAP: f32 = 4.0;
/// About the width of the level switch as a drop-down.
const FOLDED_LEVELS: f32 = 130.0;

/// The options of a level switch. `None` is a custom board.
pub fn level_options(custom: String) -> Vec<(Option<Level>, String)> {
    Level::ALL
        .map(|level| (Some(level), text::level(level)))
        .into_iter()
        .chain([(None, custom)])
        .collect()
}

pub fn show(ui: &mut Ui, rect: Rect, session: &Session, commands: &mut Vec<Command>) {
    let (table, no_guess) = (session.live().table(), tr!("no-guess-short"));
    let switch_width = widgets::switch_width(ui, &no_guess) + GAP;
    // In the tightest windows the scores are in the menu only.
    let scores = Some(Button::quiet(tr!("scores"))).filter(|scores| {
        FOLDED_LEVELS + switch_width + scores.width(ui) + GAP + CONTROL_HEIGHT <= rect.width()
    });
    let doors_left = rect.right()
        - CONTROL_HEIGHT
        - scores.as_ref().map_or(0.0, |scores| scores.width(ui) + GAP);
    let along = Layout::left_to_right(Align::Center);

    let levels =
        &mut widgets::region(ui, "levels", rect.with_max_x(doors_left - switch_width), along);
    if let Some(chosen) = widgets::choice(
        levels,
        &tr!("level"),
        &level_options(tr!("level-custom-ask")),
        table.spec.level(),
    ) {
        commands.push(chosen.map_or(Command::CustomBoard, Command::Level));
    }
    let mode =
        &mut widgets::region(ui, "mode", rect.with_min_x(levels.min_rect().right() + GAP), along);
    if widgets::switch(mode, &no_guess, table.mode == Mode::NoGuess) {
        commands.push(Command::NoGuess);
    }

    let ui = &mut widgets::region(ui, "doors", rect.with_min_x(doors_left), along);
    ui.spacing_mut().item_spacing.x = GAP;
    if scores.is_some_and(|scores| ui.add(scores).clicked()) {
        commands.push(Command::Scores);
    }
    let button = widgets::icon_button(ui, Icon::Menu, tr!("menu"));
    widgets::menu(&button, &tr!("menu"), 270.0, |ui| menu(ui, session, commands));
}

fn menu(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let game = session.live().game();
    let odds = if session.live().shows_odds() { tr!("hide-odds") } else { tr!("show-odds") };
    let groups = [
        vec![
            (Command::NewGame, tr!("new-game"), true),
            (Command::TryAgain, tr!("try-again"), game.layout().is_some()),
            (Command::BringBack, tr!("bring-back"), session.can_bring_back()),
        ],
        vec![
            (Command::Undo, tr!("undo"), game.can_undo()),
            (Command::Redo, tr!("redo"), game.can_redo()),
            (Command::Hint, tr!("hint"), game.status() == Status::Playing),
            (Command::Odds, odds, matches!(game.status(), Status::Ready | Status::Playing)),
        ],
        vec![
            (Command::Scores, tr!("scores"), true),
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
