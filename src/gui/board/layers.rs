//! Paints the cells and all that lies over them, from the bottom up.

use egui::{Painter, StrokeKind};

use super::geometry::Geometry;
use super::paint_figure::FigurePainter;
use super::{Picture, assists, caption, ending, paint};
use crate::board::Cell;
use crate::gui::theme::Atlas;

pub fn paint(
    painter: &Painter,
    picture: Picture<'_>,
    geometry: &Geometry,
    atlas: &Atlas,
    cursor: Option<Cell>,
    now: f64,
) {
    painter.add(paint::mesh(picture, geometry, atlas, now));
    if let Some(ended) = picture.ending {
        painter.add(ending::mesh(ended, picture, geometry, atlas, now));
    }
    let position = picture.subject.position();
    // A proof draws its own outlines around numbers.
    if picture.overlay.assists.neighbours && picture.overlay.proof.is_none() {
        let pointed = picture.pointer.map(|(cell, _)| cell).filter(|&it| Some(it) != cursor);
        for cell in pointed.into_iter().chain(cursor) {
            assists::light_neighbours(painter, geometry, atlas, position, cell);
        }
    }
    if picture.overlay.assists.flag_warning {
        assists::warn_of_flags(painter, geometry, atlas, position);
    }
    if let Some(shown) = &picture.overlay.proof {
        FigurePainter { painter, geometry, atlas }.paint(&shown.figure, position);
        caption::paint(painter, geometry, shown, position);
    }
    if let Some(number) = picture.overlay.ring {
        let (centre, stroke) = (geometry.rect(number).center(), (3.0, atlas.palette.accent));
        painter.circle_stroke(centre, 0.4 * geometry.cell, stroke);
    }
    if let Some(cursor) = cursor {
        painter.add(paint::cursor(cursor, geometry, atlas));
    }
    if let Some(region) = &picture.overlay.region {
        let (rect, accent) = (geometry.block_rect(region), atlas.palette.accent);
        let fill = accent.gamma_multiply(0.1);
        painter.rect(rect, geometry.cell / 6.0, fill, (2.5, accent), StrokeKind::Inside);
    }
    paint::path(painter, picture.path, geometry, atlas.palette);
}
