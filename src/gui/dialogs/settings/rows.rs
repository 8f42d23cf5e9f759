//! A setting is a row: its name, its control, and a line that explains it.

use egui::{Align, Layout, Ui, vec2};

use crate::gui::command::Command;
use crate::gui::theme::Palette;
use crate::gui::widgets::{self, CONTROL_HEIGHT, speech};
use crate::session::Session;
use crate::store::Settings;

/// A switch for the field that `setting` picks.
pub fn switch(
    ui: &mut Ui,
    session: &Session,
    [label, detail]: [String; 2],
    setting: fn(&mut Settings) -> &mut bool,
) -> Option<Command> {
    let on = *setting(&mut session.profile.settings().clone());
    widgets::switch_row(ui, &label, Some(&detail), on)
        .then(|| Command::change_settings(move |settings| *setting(settings) = !on))
}

/// A drop-down for the field that `setting` picks.
pub fn drop_down<T: Copy + PartialEq + 'static>(
    ui: &mut Ui,
    session: &Session,
    words: [String; 2],
    options: &[(T, String)],
    setting: fn(&mut Settings) -> &mut T,
) -> Option<Command> {
    let now = *setting(&mut session.profile.settings().clone());
    let chosen = labelled(ui, words, |ui, label| widgets::drop_down(ui, label, options, now))?;
    Some(Command::change_settings(move |settings| *setting(settings) = chosen))
}

/// The label at the left, its control at the right, and the detail under both. A screen reader
/// has them with the control: as loose text it would read them all when the dialog opens.
pub fn labelled<R>(
    ui: &mut Ui,
    [label, detail]: [String; 2],
    control: impl FnOnce(&mut Ui, &str) -> R,
) -> R {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        speech::hide(&ui.label(&label));
        let from_the_right = Layout::right_to_left(Align::Center);
        let control = |ui: &mut Ui| speech::describing(ui, &detail, |ui| control(ui, &label));
        ui.with_layout(from_the_right, control).inner
    });
    ui.add_space(1.0 - ui.spacing().item_spacing.y);
    speech::hide(&widgets::paragraph(ui, detail, 12.0, Palette::of(ui).quiet));
    ui.add_space(2.0);
    row.inner
}

/// A line on what holds now, which a screen reader is told when it appears.
pub fn remark(ui: &mut Ui, words: String) {
    speech::hide(&widgets::paragraph(ui, &words, 13.0, Palette::of(ui).accent));
    speech::narrate(ui, words);
}
