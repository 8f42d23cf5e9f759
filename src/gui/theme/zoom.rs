//! Chooses the interface's zoom. It starts from the player's scale setting, grows in a large
//! window, and shrinks if the window would otherwise be too small.

use egui::{Context, Id, Rect, Vec2, vec2};

use crate::store::Settings;

/// Every screen fits in a window of this size, but a tiling window manager may give us less.
pub const SMALLEST_WINDOW: Vec2 = vec2(340.0, 480.0);
const MOST_SHRINKING: f32 = 0.1;
/// The interface starts to grow once the window exceeds this size in both directions.
const ROOMY: Vec2 = vec2(700.0, 780.0);
/// The interface grows more slowly than the window, so that the board gets most of the extra room
/// and the scale setting still matters.
const RATE: f32 = 0.6;
/// Growth changes in steps, so that resizing the window doesn't re-render all the text every frame.
const STEP: f32 = 0.05;
const MOST_GROWTH: f32 = 2.0;

/// Returns all the possible growth factors in increasing order, starting at 1.
pub fn growths() -> impl Iterator<Item = f32> {
    (0u8..).map(|steps| 1.0 + f32::from(steps) * STEP).take_while(|&growth| growth <= MOST_GROWTH)
}

/// Returns the growth factor for a window whose size is given in points at the player's scale.
pub fn growth_for(window: Vec2) -> f32 {
    // Allow half a point for rounding to pixels.
    let fitting = ((window + Vec2::splat(0.5)) / SMALLEST_WINDOW).min_elem();
    if fitting < 1.0 {
        return ((fitting * 100.0).floor() / 100.0).max(MOST_SHRINKING);
    }
    let most = 1.0 + RATE * ((window / ROOMY).min_elem() - 1.0);
    growths().take_while(|&growth| growth <= most).last().unwrap_or(1.0)
}

/// Returns the area to lay out in. This is the window, but never smaller than `SMALLEST_WINDOW`.
pub fn canvas(ctx: &Context) -> Rect {
    let window = ctx.content_rect();
    Rect::from_min_size(window.min, window.size().max(SMALLEST_WINDOW))
}

/// Returns this frame's zoom relative to the player's scale setting.
pub fn growth(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(Id::NULL)).map_or(1.0, |Growth(growth)| growth)
}

#[derive(Clone, Copy)]
struct Growth(f32);

pub(super) fn apply(ctx: &Context, settings: &Settings) {
    let (scale, zoom) = (f32::from(settings.scale) / 100.0, ctx.zoom_factor());
    // Measure the window in pixels, which growth doesn't affect, so that the zoom can't oscillate
    // between two steps.
    let pixels = (ctx.content_rect().size() * ctx.pixels_per_point()).round();
    let window = pixels / (ctx.native_pixels_per_point().unwrap_or(1.0) * scale);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Growth(zoom / scale)));
    ctx.set_zoom_factor(scale * growth_for(window));
}
