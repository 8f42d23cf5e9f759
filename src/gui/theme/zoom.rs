//! How large the interface is drawn: at the player's scale, larger still in a large window, and
//! smaller in a window that it wouldn't otherwise fit.

use egui::{Context, Id, Rect, Vec2, vec2};

use crate::store::Settings;

/// Every screen fits in this. A tiling window manager may give less.
pub const SMALLEST_WINDOW: Vec2 = vec2(340.0, 480.0);
const MOST_SHRINKING: f32 = 0.1;
/// A window that is larger both ways makes the interface grow.
const ROOMY: Vec2 = vec2(700.0, 780.0);
/// It grows more slowly than the window, so that the board gains most and the scale still counts.
const RATE: f32 = 0.6;
/// In steps, so that dragging an edge does not redraw all the type in every frame.
const STEP: f32 = 0.05;
const MOST_GROWTH: f32 = 2.0;

/// Each growth that there is, from none.
pub fn growths() -> impl Iterator<Item = f32> {
    (0u8..).map(|steps| 1.0 + f32::from(steps) * STEP).take_while(|&growth| growth <= MOST_GROWTH)
}

/// For a window of this many points at the player's scale.
pub fn growth_for(window: Vec2) -> f32 {
    // Half a point is allowed for rounding to pixels.
    let fitting = ((window + Vec2::splat(0.5)) / SMALLEST_WINDOW).min_elem();
    if fitting < 1.0 {
        return ((fitting * 100.0).floor() / 100.0).max(MOST_SHRINKING);
    }
    let most = 1.0 + RATE * ((window / ROOMY).min_elem() - 1.0);
    growths().take_while(|&growth| growth <= most).last().unwrap_or(1.0)
}

/// The window, or the smallest rectangle that everything fits in if it's too tiny to shrink to.
pub fn canvas(ctx: &Context) -> Rect {
    let window = ctx.content_rect();
    Rect::from_min_size(window.min, window.size().max(SMALLEST_WINDOW))
}

/// How many of the player's points one point of this frame is.
pub fn growth(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(Id::NULL)).map_or(1.0, |Growth(growth)| growth)
}

#[derive(Clone, Copy)]
struct Growth(f32);

pub(super) fn apply(ctx: &Context, settings: &Settings) {
    let (scale, zoom) = (f32::from(settings.scale) / 100.0, ctx.zoom_factor());
    // From whole pixels, which growth does not change, so that it cannot swing between two steps.
    let pixels = (ctx.content_rect().size() * ctx.pixels_per_point()).round();
    let window = pixels / (ctx.native_pixels_per_point().unwrap_or(1.0) * scale);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Growth(zoom / scale)));
    ctx.set_zoom_factor(scale * growth_for(window));
}
