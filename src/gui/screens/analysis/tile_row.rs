//! A button for each thing that a cell can show.

use egui::emath::GuiRounding;
use egui::{Align2, Id, Rect, Role, StrokeKind, Ui, Vec2, vec2};

use crate::board::Tile;
use crate::game::Look;
use crate::gui::theme::{Atlas, Palette, regular};
use crate::gui::widgets;
use crate::text::{self, tr};

const LARGEST: f32 = 36.0;
const GAP: f32 = 2.0;
const COUNT: f32 = 11.0;

/// The height of the row in this width.
pub fn side(width: f32) -> f32 {
    ((width + GAP) / COUNT - GAP).floor().min(LARGEST)
}

/// Centred in `rect`. `current` is what the chosen cell shows.
pub fn show(ui: &mut Ui, rect: Rect, current: Tile) -> Option<Tile> {
    let (palette, scale, side) = (Palette::of(ui), ui.pixels_per_point(), side(rect.width()));
    let atlas = Atlas::cached(ui, "tiles", (side * scale).round() as u32);
    let first = rect.center() - vec2(COUNT * (side + GAP) - GAP, side) / 2.0;
    let tiles = [Tile::Covered, Tile::Flag].into_iter().chain((0..=8).map(Tile::Open));
    let mut clicked = None;
    for (tile, index) in tiles.zip(0_u8..) {
        let corner = (first + vec2(f32::from(index) * (side + GAP), 0.0)).round_to_pixels(scale);
        let (place, look) = (Rect::from_min_size(corner, Vec2::splat(side)), Look::Tile(tile));
        let name = || tr!("analysis-set", shows = text::shows(look));
        let response = widgets::named(ui, place, Id::unique(("tile", index)), Role::Button, name);
        let mut mesh = atlas.mesh();
        ui.painter().rect_filled(place, 0.0, palette.card);
        atlas.add_ground(&mut mesh, corner, look);
        atlas.add_symbol(&mut mesh, corner, look);
        ui.painter().add(mesh);
        if tile == Tile::Open(0) {
            let font = regular(side / 2.0);
            ui.painter().text(place.center(), Align2::CENTER_CENTER, "0", font, palette.quiet);
        }
        if tile == current || response.hovered() {
            let width = if tile == current { 2.0 } else { 1.0 };
            ui.painter().rect_stroke(place, 0.0, (width, palette.accent), StrokeKind::Inside);
        }
        widgets::focus_ring(ui, &response, 0.0);
        widgets::tooltip(&response, name);
        clicked = clicked.or(response.clicked().then_some(tile));
    }
    clicked
}
