use egui::{Popup, Rect, Response, Ui};

use super::mode_picker;
use crate::game::Status;
use crate::gui::bindings::{BINDINGS, Binding, Scope};
use crate::gui::command::{BoardCommand, Command};
use crate::gui::widgets::table_picker::level_options;
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT};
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
    let table = session.live().table();
    let mode_width = widgets::drop_down_width(ui, &mode_picker::label(table.mode)) + 2.0 * GAP;
    // In the tightest windows the scores are in the menu only.
    let scores = Some(Button::quiet(tr!("scores"))).filter(|scores| {
        FOLDED_LEVELS + mode_width + scores.width(ui) + GAP + CONTROL_HEIGHT <= rect.width()
    });
    let buttons_left = rect.right()
        - CONTROL_HEIGHT
        - scores.as_ref().map_or(0.0, |scores| scores.width(ui) + GAP);

    let levels = &mut widgets::row(ui, "levels", rect.with_max_x(buttons_left - mode_width));
    let options = level_options(tr!("level-custom-ask"));
    if let Some(chosen) = widgets::choice(levels, &tr!("level"), &options, table.spec.level()) {
        commands.push(chosen.map_or(Command::CustomBoard, Command::Level));
    }
    let mode = &mut widgets::row(ui, "mode", rect.with_min_x(levels.min_rect().right() + GAP));
    mode_picker::show(mode, session, commands);

    let ui = &mut widgets::row(ui, "buttons", rect.with_min_x(buttons_left));
    ui.spacing_mut().item_spacing.x = GAP;
    if scores.is_some_and(|scores| ui.add(scores).clicked()) {
        commands.push(Command::Scores);
    }
    let button = widgets::menu_button(ui, Scope::Game);
    if button.clicked() || Popup::is_any_open(ui) {
        menu(ui, &button, session, overflows, commands);
    }
}

fn menu(
    ui: &Ui,
    button: &Response,
    session: &Session,
    overflows: bool,
    commands: &mut Vec<Command>,
) {
    let is_listed = |bound: &&Binding| {
        bound.menu.is_some()
            && (overflows || !matches!(bound.command, Command::Board(BoardCommand::Fit)))
    };
    let label = |bound: &Binding| match bound.command {
        Command::Odds if session.live().shows_odds() => tr!("hide-odds"),
        Command::Counters if session.profile.settings().counters => tr!("counters-hide"),
        _ => (bound.label)(),
    };
    let lines = BINDINGS.iter().filter(is_listed).map(|bound| (label(bound), bound.shortcut(ui)));
    widgets::menu(ui, button, &tr!("menu"), lines, |ui| {
        let mut group = None;
        for bound in BINDINGS.iter().filter(is_listed) {
            if group.replace(bound.menu).is_some_and(|before| before != bound.menu) {
                ui.add(egui::Separator::default().spacing(9.0));
            }
            let item = |ui: &mut Ui| widgets::menu_item(ui, &label(bound), &bound.shortcut(ui));
            if ui.add_enabled(is_available(&bound.command, session), item).clicked() {
                commands.push(bound.command.clone());
            }
        }
    });
}

fn is_available(command: &Command, session: &Session) -> bool {
    let game = session.live().game();
    match command {
        Command::TryAgain => game.layout().is_some(),
        Command::BringBack => session.can_bring_back(),
        Command::Undo => game.can_undo(),
        Command::Redo => game.can_redo(),
        Command::Hint | Command::Odds => game.status() == Status::Playing,
        _ => true,
    }
}
