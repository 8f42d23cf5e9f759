use egui::{Color32, Mesh, vec2};

use super::Motion;
use super::geometry::{Block, Geometry};
use crate::board::{Cell, Tile};
use crate::game::{Game, Look};
use crate::gui::look::{Atlas, Sprite};
use crate::input::Pressed;

/// What the board shows in one frame.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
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
        let (look, corner) = (game.look(cell), geometry.corner(cell));
        let unmarked = look == Look::Tile(Tile::Covered);
        if unmarked && sunk.contains(cell) {
            atlas.add(&mut mesh, corner, Sprite::Plain, palette.line);
            continue;
        }
        atlas.add_ground(&mut mesh, corner, look);
        if unmarked && scene.start == Some(cell) {
            atlas.add(&mut mesh, corner, Sprite::Plain, palette.safe);
            atlas.add(&mut mesh, corner, Sprite::Start, Color32::WHITE);
        }
        if unmarked && hovered == Some(cell) {
            let glow = if palette.dark { 28 } else { 70 };
            atlas.add(&mut mesh, corner, Sprite::Plain, Color32::from_white_alpha(glow));
        }
        let shift = nudge
            .filter(|&(nudged, _)| nudged == cell)
            .map_or(0.0, |(_, share)| share * geometry.cell);
        atlas.add_symbol(&mut mesh, corner + vec2(shift, 0.0), look);
    }

    scene.motion.ripple(game, now, |cell, cover| {
        if visible.contains(cell) {
            atlas.add(
                &mut mesh,
                geometry.corner(cell),
                Sprite::Covered,
                Color32::WHITE.gamma_multiply(cover),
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
    let mut mesh = atlas.mesh();
    for cell in geometry.visible().cells() {
        atlas.add(
            &mut mesh,
            geometry.corner(cell),
            Sprite::Plain,
            atlas.palette.tinted(atlas.palette.covered),
        );
    }
    mesh
}
