use egui::{Align, Layout, Sense, Ui, Vec2};

use crate::gui::bindings;
use crate::gui::board::miniature;
use crate::gui::command::Command;
use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets::{self, Button};
use crate::text::tr;

pub fn show(ui: &mut Ui, commands: &mut Vec<Command>) {
    if ui.add(Button::primary(tr!("first-take"))).clicked() {
        commands.push(Command::FirstLesson);
        ui.close();
    }
    lesson(ui, ["01*", "02*", "01*"], tr!("lesson-open"), tr!("lesson-open-detail"));
    lesson(ui, ["000", "110", "F10"], tr!("lesson-flag"), tr!("lesson-flag-detail"));
    lesson(ui, ["F1*", "11*", "***"], tr!("lesson-chord"), tr!("lesson-chord-detail"));
    widgets::note(ui, tr!("figures-explained"));
    widgets::heading(ui, tr!("keys"));
    commands.extend(ui.add(Button::plain(tr!("keys-ask"))).clicked().then_some(Command::Keys));
    ui.spacing_mut().item_spacing.y = 5.0;
    let palette = Palette::of(ui);
    for (action, key) in bindings::help_rows(ui) {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.add(widgets::text(key, semibold(13.0), palette.quiet));
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                widgets::paragraph(ui, action, 13.0, palette.text);
            });
        });
    }
}

/// A small board beside its explanation. In `rows`, `*` is covered, `F` a flag, and a digit is open.
fn lesson(ui: &mut Ui, rows: [&str; 3], title: String, detail: String) {
    const CELL: f32 = 24.0;
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(3.0 * CELL + 6.0), Sense::hover());
        miniature::paint(ui, "help", &rows, rect.min + Vec2::splat(1.5 * CELL), CELL);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(widgets::text(title, semibold(14.0), Palette::of(ui).text).wrap());
            widgets::note(ui, detail);
        });
    });
}
