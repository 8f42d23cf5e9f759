//! The part of the board that a hint needs in sight.

use egui::Rect;

use super::geometry::Geometry;
use super::overlay::{Emphasis, Overlay};

/// What a hint is about. Of a step that is too large for the window, that is the cell at its centre,
/// and of a reviewed move the cell that was played.
pub fn hinted(geometry: &Geometry, overlay: &Overlay<'_>) -> Option<Rect> {
    let fits = |whole: Rect| (geometry.window.size() - whole.size()).min_elem() >= 0.0;
    if let Some(shown) = &overlay.proof {
        let whole = shown.figure.cells().map(|cell| geometry.rect(cell)).reduce(Rect::union)?;
        return Some(if fits(whole) { whole } else { geometry.rect(shown.subject()) });
    }
    let region = overlay.region.iter().map(|region| geometry.block_rect(region));
    let cells = overlay.emphases.keys().map(|&cell| geometry.rect(cell));
    let whole = cells.chain(region).reduce(Rect::union)?;
    let is_played = |(_, it): &(_, &Emphasis)| matches!(it, Emphasis::Chosen(_) | Emphasis::Blast);
    let played = overlay.emphases.iter().find(is_played).filter(|_| !fits(whole));
    Some(played.map_or(whole, |(&cell, _)| geometry.rect(cell)))
}
