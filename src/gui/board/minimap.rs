use egui::{Id, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::Subject;
use super::geometry::{self, Geometry};
use super::overview::Overview;
use crate::gui::theme::Palette;
use crate::text::tr;

pub const ROOM: Vec2 = vec2(96.0, 64.0);
/// The most that it takes of the strip, with the gap after it.
pub const MINIMAP_WIDTH: f32 = ROOM.x + GAP;
pub const GAP: f32 = 10.0;
/// A very thin board, or a small part of a very large one, still has to be seen and hit.
const LEAST_SIDE: f32 = 8.0;

/// The board at the left of `room`, with a frame around what is in sight. Returns the map's place,
/// and the place on the board that is being pointed at, in cells.
pub fn show(
    ui: &Ui,
    room: Rect,
    geometry: &Geometry,
    overview: &mut Overview,
    subject: Subject<'_>,
) -> (Rect, Option<Vec2>) {
    let (palette, cells) = (Palette::of(ui), geometry::extent(geometry.grid, 1.0));
    let size =
        (cells * (room.size() / cells).min_elem()).max(Vec2::splat(2.0 * LEAST_SIDE)).round();
    let map = Rect::from_min_size(room.left_center() - vec2(0.0, size.y / 2.0), size);
    // Keys pan by themselves, so it is no stop in the tab order.
    let response = ui.interact(map, Id::unique("minimap"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("minimap")));
    overview.paint(ui.painter(), map, subject);
    ui.painter().rect_stroke(map, 1.0, (1.0, palette.muted), StrokeKind::Outside);

    let on_map = |point| map.min + geometry.in_cells(point) / cells * size;
    let sight = Rect::from_min_max(on_map(geometry.window.min), on_map(geometry.window.max));
    let sight = Rect::from_center_size(sight.center(), sight.size().max(Vec2::splat(LEAST_SIDE)));
    ui.painter().rect_stroke(sight, 1.0, (1.5, palette.accent), StrokeKind::Middle);
    (map, response.interact_pointer_pos().map(|point| (point - map.min) / size * cells))
}
