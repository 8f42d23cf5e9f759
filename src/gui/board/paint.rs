use egui::{Color32, Mesh, Pos2, vec2};

use super::geometry::{Block, Geometry};
use super::overlay::Emphasis;
use super::{Motion, Overlay};
use crate::board::{Cell, Tile};
use crate::game::{Game, Look};
use crate::gui::look::{Atlas, Sprite};
use crate::input::Pressed;
use crate::solver::Odds;
use crate::text;

const UNTINTED: Color32 = Color32::WHITE;

/// What the board shows in one frame.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub overlay: &'a Overlay<'a>,
    /// The cell under the pointer, and what is pressed around it.
    pub pointer: Option<(Cell, Pressed)>,
    /// The cell that the board is meant to be started on.
    pub start: Option<Cell>,
    pub motion: Motion,
}

/// The visible cells as one mesh.
pub fn mesh(
    scene: Scene<'_>,
    cursor: Option<Cell>,
    geometry: &Geometry,
    atlas: &Atlas,
    now: f64,
) -> Mesh {
    let (game, palette, visible) = (scene.game, atlas.palette, geometry.visible());
    let mut mesh = atlas.mesh();
    mesh.reserve_vertices(8 * visible.len());
    mesh.reserve_triangles(4 * visible.len());
    let (hovered, sunk) = match scene.pointer {
        Some((cell, Pressed::Nothing)) => (Some(cell), Block::default()),
        Some((cell, Pressed::Cell)) => (None, Block::around(cell, 0, geometry.grid)),
        Some((cell, Pressed::Block)) => (None, Block::around(cell, 1, geometry.grid)),
        None => (None, Block::default()),
    };
    let nudge = scene.motion.nudge(now);

    for cell in visible.cells() {
        let look = game.look(cell);
        let unmarked = look == Look::Tile(Tile::Covered);
        let mut brush = Brush { mesh: &mut mesh, atlas, corner: geometry.corner(cell) };
        if unmarked && sunk.contains(cell) {
            brush.add(Sprite::Plain, palette.line);
            continue;
        }
        atlas.add_ground(brush.mesh, brush.corner, look);
        let shows_symbol = match scene.overlay.emphases.get(&cell) {
            Some(&emphasis) => brush.emphasis(emphasis, look),
            None => scene
                .overlay
                .odds_on(cell, game.position())
                .is_none_or(|odds| brush.odds(odds, look)),
        };
        if unmarked && scene.start == Some(cell) {
            brush.add(Sprite::Plain, palette.safe);
            brush.add(Sprite::Start, UNTINTED);
        }
        if unmarked && hovered == Some(cell) {
            brush.add(Sprite::Plain, Color32::from_white_alpha(if palette.dark { 28 } else { 70 }));
        }
        if shows_symbol {
            let shift = nudge
                .filter(|&(nudged, _)| nudged == cell)
                .map_or(0.0, |(_, share)| share * geometry.cell);
            atlas.add_symbol(brush.mesh, brush.corner + vec2(shift, 0.0), look);
        }
    }

    scene.motion.ripple(game, now, |cell, cover| {
        if visible.contains(cell) {
            atlas.add(
                &mut mesh,
                geometry.corner(cell),
                Sprite::Covered,
                UNTINTED.gamma_multiply(cover),
            );
        }
    });
    if let Some(cursor) = cursor {
        atlas.add(&mut mesh, geometry.corner(cursor), Sprite::Outline, palette.accent);
    }
    mesh
}

/// A paused board: the same for every game, so it gives nothing away.
pub fn hidden_mesh(geometry: &Geometry, atlas: &Atlas) -> Mesh {
    let (mut mesh, faint) =
        (atlas.mesh(), atlas.palette.card.lerp_to_gamma(atlas.palette.covered, 0.2));
    for cell in geometry.visible().cells() {
        atlas.add(&mut mesh, geometry.corner(cell), Sprite::Plain, faint);
    }
    mesh
}

/// Paints over one cell's ground. Its methods return whether the cell's own symbol still goes on top.
struct Brush<'a> {
    mesh: &'a mut Mesh,
    atlas: &'a Atlas,
    corner: Pos2,
}

impl Brush<'_> {
    fn add(&mut self, sprite: Sprite, tint: Color32) {
        self.atlas.add(self.mesh, self.corner, sprite, tint);
    }

    fn emphasis(&mut self, emphasis: Emphasis, look: Look) -> bool {
        let palette = self.atlas.palette;
        match emphasis {
            Emphasis::Ring => self.add(Sprite::Ring, palette.accent),
            Emphasis::DoubleRing => self.add(Sprite::DoubleRing, palette.flag),
            Emphasis::Tick => return self.odds(Odds::Safe, look),
            Emphasis::Mine
                if look == Look::Tile(Tile::Covered) || look == Look::Tile(Tile::Question) =>
            {
                self.add(Sprite::Mine, UNTINTED);
                return false;
            }
            Emphasis::Mine => {}
            Emphasis::Group | Emphasis::WouldBeMine => {
                self.add(Sprite::Plain, palette.risk);
                self.add(Sprite::Edge, palette.warning);
                if emphasis == Emphasis::WouldBeMine {
                    self.add(Sprite::Mine, UNTINTED.gamma_multiply(0.45));
                    return false;
                }
            }
            Emphasis::WouldBeClear => {
                self.add(Sprite::Plain, palette.card.lerp_to_gamma(palette.accent, 0.2));
                self.add(Sprite::Dot, palette.accent);
                return false;
            }
            Emphasis::Guess(odds) => {
                self.odds(odds, Look::Tile(Tile::Covered));
                self.add(Sprite::Outline, palette.warning);
                return false;
            }
        }
        true
    }

    fn odds(&mut self, odds: Odds, look: Look) -> bool {
        let palette = self.atlas.palette;
        let tint = palette.covered.lerp_to_gamma(palette.risk, odds.probability().sqrt() as f32);
        match (odds, look) {
            (Odds::Safe, Look::Tile(Tile::Flag) | Look::WrongFlag) => {
                self.add(Sprite::Plain, palette.safe);
                self.add(Sprite::Flag, UNTINTED.gamma_multiply(0.5));
                self.add(Sprite::Tick, UNTINTED);
            }
            (Odds::Safe, _) => {
                self.add(Sprite::Plain, palette.safe);
                self.add(Sprite::Tick, UNTINTED);
            }
            (Odds::Mine, Look::Tile(Tile::Flag)) | (_, Look::Exploded) => return true,
            _ => {
                self.add(Sprite::Plain, tint);
                // A flag that is only an opinion stays in sight behind its odds.
                if look == Look::Tile(Tile::Flag) {
                    self.add(Sprite::Flag, UNTINTED.gamma_multiply(0.3));
                }
                self.atlas.add_figures(
                    self.mesh,
                    self.corner,
                    text::whole_percent(odds),
                    palette.text,
                );
            }
        }
        false
    }
}
