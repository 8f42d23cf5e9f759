use egui::emath::GuiRounding;
use egui::{Align, Layout, Sense, Ui, Vec2, vec2};

use crate::board::Tile;
use crate::game::Look;
use crate::gui::bindings;
use crate::gui::theme::{Atlas, Palette, semibold};
use crate::gui::widgets;
use crate::text::tr;

pub fn show(ui: &mut Ui) {
    lesson(ui, ["01*", "02*", "01*"], tr!("lesson-open"), tr!("lesson-open-detail"));
    lesson(ui, ["000", "110", "F10"], tr!("lesson-flag"), tr!("lesson-flag-detail"));
    lesson(ui, ["F1*", "11*", "***"], tr!("lesson-chord"), tr!("lesson-chord-detail"));
    widgets::note(ui, tr!("figures-explained"));
    widgets::heading(ui, tr!("keys"));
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
    let scale = ui.pixels_per_point();
    let cell_px = (24.0 * scale).round();
    let (atlas, cell) = (Atlas::cached(ui, "help", cell_px as u32), cell_px / scale);
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(3.0 * cell + 6.0), Sense::hover());
        let mut mesh = atlas.mesh();
        for (line, row) in rows.into_iter().zip(0_u8..) {
            for (symbol, col) in line.bytes().zip(0_u8..) {
                let look = Look::Tile(match symbol {
                    b'*' => Tile::Covered,
                    b'F' => Tile::Flag,
                    digit => Tile::Open(digit - b'0'),
                });
                let corner = rect.min.round_to_pixels(scale) + vec2(col.into(), row.into()) * cell;
                atlas.add_ground(&mut mesh, corner, look);
                atlas.add_symbol(&mut mesh, corner, look);
            }
        }
        ui.painter().add(mesh);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(widgets::text(title, semibold(14.0), atlas.palette.text).wrap());
            widgets::note(ui, detail);
        });
    });
}
