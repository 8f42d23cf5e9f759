//! The assists that only show something: a number's neighbours, and a number with too many flags.

use egui::{Painter, Rect, Shape, Stroke, StrokeKind, vec2};

use super::geometry::{Block, Geometry};
use crate::board::{Cell, Position, Tile};
use crate::gui::theme::{Atlas, Sprite};

pub fn has_too_many_flags(cell: Cell, position: &Position) -> bool {
    let flags = position.around(cell, Tile::Flag);
    matches!(position.tiles[cell], Tile::Open(number @ 1..) if flags.count() > number.into())
}

/// Does nothing unless the cell is a number.
pub fn light_neighbours(
    painter: &Painter,
    geometry: &Geometry,
    atlas: &Atlas,
    position: &Position,
    cell: Cell,
) {
    if !matches!(position.tiles[cell], Tile::Open(1..)) {
        return;
    }
    let (mut mesh, accent) = (atlas.mesh(), atlas.palette.accent);
    for near in position.unopened_around(cell) {
        atlas.add(&mut mesh, geometry.corner(near), Sprite::Plain, accent.gamma_multiply(0.2));
    }
    painter.add(mesh);
    let block = geometry.block_rect(&Block::around(cell, 1, geometry.grid));
    painter.rect_stroke(block, geometry.cell / 6.0, (1.5, accent), StrokeKind::Inside);
}

/// An outline, and a warning sign in the corner that the digit leaves free.
pub fn warn_of_flags(painter: &Painter, geometry: &Geometry, atlas: &Atlas, position: &Position) {
    let (palette, unit) = (atlas.palette, geometry.cell / 32.0);
    for cell in geometry.visible().cells().filter(|&cell| has_too_many_flags(cell, position)) {
        let rect = geometry.rect(cell);
        let outline = (1.5 * unit.max(1.0), palette.flag);
        painter.rect_stroke(rect.shrink(unit), 4.0 * unit, outline, StrokeKind::Inside);
        let at = |x: f32, y: f32| rect.min + vec2(x, y) * unit;
        let sign = vec![at(27.0, -0.5), at(32.5, 9.5), at(21.5, 9.5)];
        painter.add(Shape::convex_polygon(sign, palette.flag, Stroke::NONE));
        for [top, bottom] in [[2.8, 6.3], [7.2, 8.6]] {
            painter.rect_filled(
                Rect::from_min_max(at(26.3, top), at(27.7, bottom)),
                0,
                palette.card,
            );
        }
    }
}
