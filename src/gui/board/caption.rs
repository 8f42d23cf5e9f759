//! A page's sum beside its cells, where the strip is too far away to be read with them.

use egui::{Painter, Rect, StrokeKind, Vec2, vec2};

use super::geometry::{Block, Geometry};
use super::overlay::ProofPage;
use crate::board::Position;
use crate::gui::theme::{Palette, bold};
use crate::text::{self, Pointing};

/// In points. All of a board no larger than this is near the strip.
const NEAR_BOARD: f32 = 600.0;
/// In points, from where the strip's words begin.
const NEAR_CELLS: f32 = 260.0;
/// In points: how far from the cells it may stand.
const FARTHEST: f32 = 280.0;
const WIDEST: f32 = 250.0;
const PADDING: Vec2 = vec2(10.0, 6.0);

/// Paints it as near as it can without hiding a cell that the page needs.
pub fn paint(painter: &Painter, geometry: &Geometry, shown: &ProofPage<'_>, position: &Position) {
    let subject = geometry.rect(shown.subject()).center();
    // To check a number, a reader must see that its other neighbours are open.
    let is_ringed = |cell| shown.figure.rings.contains_key(&cell);
    let needed = |cell| {
        shown.figure.needs(cell, position)
            || cell == shown.hint.cell()
            || position.grid().neighbours(cell).any(is_ringed)
    };
    let (palette, window) = (Palette::of(painter.ctx()), geometry.window);
    if window.size().max_elem() <= NEAR_BOARD || window.left_bottom().distance(subject) < NEAR_CELLS
    {
        return;
    }
    let title = text::hint(shown.hint, shown.page, position, Pointing::Drawing).title;
    let words = painter.layout(title, bold(14.0), palette.card, WIDEST);
    let size = words.size() + 2.0 * PADDING;
    let stride = (geometry.cell / 2.0).max(12.0);
    let strides = (FARTHEST / stride) as i16;
    let offsets = || (-strides..=strides).map(|count| f32::from(count) * stride);
    let mut places: Vec<Rect> = (offsets().flat_map(|y| offsets().map(move |x| vec2(x, y))))
        .map(|offset| Rect::from_center_size(subject + offset, size))
        .filter(|&place| window.shrink(2.0).contains_rect(place))
        .collect();
    let cost =
        |place: &Rect| place.distance_to_pos(subject) + place.center().distance(subject) / 4.0;
    places.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let under =
        |place: &Rect| -> Block { Geometry { window: place.expand(6.0), ..*geometry }.visible() };
    if let Some(&place) = places.iter().find(|place| !under(place).cells().any(needed)) {
        painter.rect(place, 8.0, palette.text, (1.5, palette.card), StrokeKind::Outside);
        painter.galley(place.min + PADDING, words, palette.card);
    }
}
