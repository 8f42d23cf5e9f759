//! The classic theme's seven-segment counters.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

const LIT: Color32 = Color32::from_rgb(0xFF, 0x45, 0x38);
const UNLIT: Color32 = Color32::from_rgb(0x33, 0x0A, 0x08);

/// The endpoints of each segment, in a digit one unit wide and two high. They run clockwise from
/// the top, and the middle segment comes last.
const SEGMENTS: [[Vec2; 2]; 7] = [
    [vec2(0.0, 0.0), vec2(1.0, 0.0)],
    [vec2(1.0, 0.0), vec2(1.0, 1.0)],
    [vec2(1.0, 1.0), vec2(1.0, 2.0)],
    [vec2(0.0, 2.0), vec2(1.0, 2.0)],
    [vec2(0.0, 1.0), vec2(0.0, 2.0)],
    [vec2(0.0, 0.0), vec2(0.0, 1.0)],
    [vec2(0.0, 1.0), vec2(1.0, 1.0)],
];

/// Returns a bit mask of the segments that are lit for this symbol.
fn lit(symbol: char) -> u8 {
    const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
    symbol.to_digit(10).map_or(0x40, |digit| DIGITS[digit as usize])
}

/// Paints the black background for the digits in `rect`.
pub fn window(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect.expand(4.0), 2.0, Color32::BLACK);
}

/// Paints a digit, colon, decimal mark or minus sign for a line of text `size` high.
pub fn symbol(painter: &Painter, centre: Pos2, symbol: char, size: f32) {
    let (side, half) = (size * 0.42, size * 0.06);
    if matches!(symbol, ':' | '.' | ',') {
        for way in if symbol == ':' { &[-0.5, 0.5][..] } else { &[1.0] } {
            let dot =
                Rect::from_center_size(centre + vec2(0.0, way * side), Vec2::splat(2.0 * half));
            painter.rect_filled(dot, 0.0, LIT);
        }
        return;
    }
    for (index, ends) in SEGMENTS.into_iter().enumerate() {
        let [from, to] = ends.map(|end| centre + (end - vec2(0.5, 1.0)) * side);
        let along = (to - from).normalized() * half;
        let (from, to, across) = (from + along * 0.4, to - along * 0.4, -along.rot90());
        let corners = vec![
            from,
            from + along - across,
            to - along - across,
            to,
            to - along + across,
            from + along + across,
        ];
        let colour = if lit(symbol) >> index & 1 == 1 { LIT } else { UNLIT };
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}
