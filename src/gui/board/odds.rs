//! A cell's odds. It stays a covered tile and its figures have a sign, so they pass for no number of the board.

use egui::{Color32, Mesh, Pos2};

use crate::board::Tile;
use crate::game::Look;
use crate::gui::theme::{Atlas, Sprite, Tiles};
use crate::solver::Odds;
use crate::text;

/// Paints over the cell's ground. Returns whether the cell's own symbol still goes on top.
pub fn paint(mesh: &mut Mesh, atlas: &Atlas, corner: Pos2, odds: Odds, look: Look) -> bool {
    let palette = atlas.palette;
    let faint = Color32::WHITE.gamma_multiply(0.35);
    match (odds, look) {
        (Odds::Safe, Look::Tile(Tile::Flag) | Look::WrongFlag) => {
            atlas.add(mesh, corner, Sprite::Plain, palette.card.lerp_to_gamma(palette.safe, 0.3));
            atlas.add(mesh, corner, Sprite::Outline, palette.safe);
            atlas.add_symbol(mesh, corner, Look::WrongFlag);
        }
        (Odds::Safe, _) => {
            atlas.add(mesh, corner, Sprite::Plain, palette.safe);
            atlas.add(mesh, corner, Sprite::Tick, Color32::WHITE);
        }
        (Odds::Mine, Look::Tile(Tile::Flag)) | (_, Look::Exploded) => return true,
        (Odds::Mine, _) => atlas.add(mesh, corner, Sprite::Flag, faint),
        (Odds::Chance(risk), _) => {
            // A bright edge would run into the figures.
            if palette.tiles == Tiles::Outlined {
                atlas.add(mesh, corner, Sprite::Plain, palette.covered);
            }
            atlas.add_fill(mesh, corner, risk as f32, palette.risk);
            // A flag that is only an opinion stays in sight behind its odds.
            if look == Look::Tile(Tile::Flag) {
                atlas.add(mesh, corner, Sprite::Flag, faint);
            }
            atlas.add_percent(mesh, corner, text::whole_percent(odds), palette.text);
        }
    }
    false
}
