//! The custom boards that have a key each.

use egui::{Align, Layout, Role, Ui, vec2};

use crate::board::BoardSpec;
use crate::gui::bindings;
use crate::gui::command::Command;
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, Icon, speech};
use crate::store::Settings;
use crate::text::{self, tr};

/// `typed` is the board in the form above, which can be saved. Returns the one that was picked.
pub fn show(
    ui: &mut Ui,
    settings: &Settings,
    typed: Option<BoardSpec>,
    commands: &mut Vec<Command>,
) -> Option<BoardSpec> {
    let saved = settings.saved_boards;
    let key = |ui: &Ui, slot| {
        let is_own = |it: &Command| matches!(*it, Command::SavedBoard(own) if own == slot);
        bindings::key_for(ui, is_own).unwrap_or_default()
    };
    let mut set = |slot: usize, spec| {
        commands.push(Command::change_settings(move |all| all.saved_boards[slot] = spec));
    };
    let (mut picked, size) = (None, vec2(ui.available_width(), CONTROL_HEIGHT));
    let from_the_right = Layout::right_to_left(Align::Center);
    ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
    ui.allocate_ui_with_layout(size, from_the_right, |ui| {
        let free = saved.iter().position(Option::is_none);
        let new = typed.filter(|spec| spec.level().is_none() && !saved.contains(&Some(*spec)));
        let button = Button::plain(tr!("saved-boards-add"));
        if ui.add_enabled(new.and(free).is_some(), button).clicked()
            && let Some((spec, slot)) = new.zip(free)
        {
            speech::say(ui, tr!("keys-chosen", command = text::board(spec), key = key(ui, slot)));
            set(slot, Some(spec));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            speech::hide(&widgets::note(ui, tr!("saved-boards")));
        });
    });
    ui.add_space(4.0);
    for (slot, spec) in saved.into_iter().enumerate() {
        let Some(spec) = spec else { continue };
        ui.push_id(slot, |ui| {
            ui.horizontal(|ui| {
                let (name, key) = (text::board(spec), key(ui, slot));
                ui.allocate_ui(size - vec2(CONTROL_HEIGHT + 4.0, 0.0), |ui| {
                    if widgets::list_item(ui, Role::Button, &name, &key).clicked() {
                        picked = Some(spec);
                    }
                });
                let remove = tr!("saved-boards-remove", board = name);
                if widgets::icon_button(ui, Icon::Close, remove).clicked() {
                    set(slot, None);
                }
            });
        });
    }
    if !saved.contains(&None) {
        widgets::note(ui, tr!("saved-boards-full"));
    }
    picked
}
