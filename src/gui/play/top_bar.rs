use egui::{Align, Event, Key, Layout, Popup, Rect, Response, Ui};

use crate::game::{Mode, Status};
use crate::gui::command::Command;
use crate::gui::table_picker::level_options;
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, Icon};
use crate::session::Session;
use crate::text::tr;

const GAP: f32 = 4.0;
/// About the width of the level switch as a drop-down.
const FOLDED_LEVELS: f32 = 140.0;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    session: &Session,
    overflows: bool,
    commands: &mut Vec<Command>,
) {
    let (table, no_guess) = (session.live().table(), tr!("no-guess"));
    let switch_width = widgets::switch_width(ui, &no_guess) + GAP;
    // In the tightest windows the scores are in the menu only.
    let scores = Some(Button::quiet(tr!("scores"))).filter(|scores| {
        FOLDED_LEVELS + switch_width + scores.width(ui) + GAP + CONTROL_HEIGHT <= rect.width()
    });
    let buttons_left = rect.right()
        - CONTROL_HEIGHT
        - scores.as_ref().map_or(0.0, |scores| scores.width(ui) + GAP);
    let along = Layout::left_to_right(Align::Center);

    let levels =
        &mut widgets::region(ui, "levels", rect.with_max_x(buttons_left - switch_width), along);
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

    let ui = &mut widgets::region(ui, "buttons", rect.with_min_x(buttons_left), along);
    ui.spacing_mut().item_spacing.x = GAP;
    if scores.is_some_and(|scores| ui.add(scores).clicked()) {
        commands.push(Command::Scores);
    }
    let button = widgets::icon_button(ui, Icon::Menu, tr!("menu"));
    let is_in_front = ui.memory(|memory| memory.top_modal_layer().is_none());
    let is_f10 = |event: &Event| widgets::is_press(event, Key::F10);
    if is_in_front && ui.input(|input| input.events.iter().any(is_f10)) {
        Popup::toggle_id(ui, Popup::default_response_id(&button));
        if Popup::is_any_open(ui) { button.request_focus() } else { button.surrender_focus() }
    }
    if button.clicked() || Popup::is_any_open(ui) {
        menu(ui, &button, &menu_items(session, overflows), commands);
    }
}

/// Commands with their names, and whether they can be given, in groups.
type Items = [Vec<(Command, String, bool)>; 4];

fn menu_items(session: &Session, overflows: bool) -> Items {
    let game = session.live().game();
    let odds = if session.live().shows_odds() { tr!("hide-odds") } else { tr!("show-odds") };
    let is_playing = game.status() == Status::Playing;
    let mut in_game = vec![
        (Command::Undo, tr!("undo"), game.can_undo()),
        (Command::Redo, tr!("redo"), game.can_redo()),
        (Command::Hint, tr!("hint"), is_playing),
        (Command::Odds, odds, is_playing),
    ];
    in_game.extend(overflows.then(|| (Command::Fit, tr!("fit"), true)));
    [
        vec![
            (Command::NewGame, tr!("new-game"), true),
            (Command::TryAgain, tr!("try-again"), game.layout().is_some()),
            (Command::BringBack, tr!("bring-back"), session.can_bring_back()),
            (Command::Daily, tr!("daily-ask"), true),
        ],
        in_game,
        vec![
            (Command::Scores, tr!("scores"), true),
            (Command::Progress, tr!("progress"), true),
            (Command::Puzzles, tr!("puzzles"), true),
            (Command::OpenFile, tr!("open-file"), true),
            (Command::Share, tr!("share-ask"), true),
        ],
        vec![
            (Command::Settings, tr!("settings"), true),
            (Command::Help, tr!("how-to-play"), true),
            (Command::Quit, tr!("quit"), true),
        ],
    ]
}

fn menu(ui: &Ui, button: &Response, items: &Items, commands: &mut Vec<Command>) {
    let lines =
        items.iter().flatten().map(|(command, label, _)| (label.clone(), command.shortcut(ui)));
    widgets::menu(ui, button, &tr!("menu"), lines, |ui| {
        for (index, group) in items.iter().enumerate() {
            if index > 0 {
                ui.add(egui::Separator::default().spacing(9.0));
            }
            for &(command, ref label, enabled) in group {
                let item = |ui: &mut Ui| widgets::menu_item(ui, label, &command.shortcut(ui));
                if ui.add_enabled(enabled, item).clicked() {
                    commands.push(command);
                }
            }
        }
    });
}
