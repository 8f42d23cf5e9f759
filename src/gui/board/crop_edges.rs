//! Shows where a cropped board is cut, and where it really ends.

use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, Vec2};

use super::geometry::CARD_PADDING;
use crate::gui::theme::Palette;
use crate::puzzles::{Crop, Side};

/// At a cut the last cells fade out to a dashed line. The board's own edge is a solid wall.
pub fn paint(painter: &Painter, crop: &Crop, cells: Rect, cell: f32, palette: &Palette) {
    for side in Side::ALL {
        let edge = |rect: Rect| match side {
            Side::Top => ([rect.left_top(), rect.right_top()], Vec2::DOWN),
            Side::Bottom => ([rect.left_bottom(), rect.right_bottom()], Vec2::UP),
            Side::Left => ([rect.left_top(), rect.left_bottom()], Vec2::RIGHT),
            Side::Right => ([rect.right_top(), rect.right_bottom()], Vec2::LEFT),
        };
        let (line, inwards) = edge(cells.expand(CARD_PADDING / 2.0));
        if crop.is_cut(side) {
            let (ends, mut fade) = (edge(cells.expand(1.0)).0, Mesh::default());
            for end in ends {
                fade.colored_vertex(end, palette.card);
                fade.colored_vertex(end + inwards * cell, Color32::TRANSPARENT);
            }
            fade.add_triangle(0, 1, 2);
            fade.add_triangle(1, 2, 3);
            painter.add(fade);
            painter.extend(Shape::dashed_line(&line, Stroke::new(1.0, palette.quiet), 4.0, 5.0));
        } else {
            painter.line_segment(line, (3.0, palette.quiet));
        }
    }
}
