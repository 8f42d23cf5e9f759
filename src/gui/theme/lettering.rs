//! Lays out a percentage inside a cell.

use egui::{Vec2, vec2};

use super::Sprite;

/// In cells smaller than this, the % sign goes under the digits so that both can be larger.
const SIDE_BY_SIDE_PX: f32 = 26.0;
/// Cells smaller than this have no room for a percentage.
const SMALLEST_PX: f32 = 13.0;

/// The sizes of a cell and its text, in pixels.
pub struct Lettering {
    cell: f32,
    pub digit_height: f32,
    pub sign_height: f32,
}

impl Lettering {
    pub fn new(cell: f32) -> Self {
        let (digit, sign) = if cell < SIDE_BY_SIDE_PX { (0.35, 0.26) } else { (0.29, 0.21) };
        Self { cell, digit_height: (cell * digit).round(), sign_height: (cell * sign).round() }
    }

    /// Returns the sprites for a percentage below 100, each with its offset from the cell's centre.
    pub fn set(&self, percent: u8) -> impl Iterator<Item = (Sprite, Vec2)> {
        let Self { cell, digit_height, sign_height } = *self;
        let (advance, sign_width) = (digit_height * 0.87, sign_height * 1.3);
        let width = advance * if percent < 10 { 1.0 } else { 2.0 };
        let (middle, sign) = if cell < SIDE_BY_SIDE_PX {
            (vec2(0.0, -sign_height / 2.0 - 1.0), vec2(0.0, digit_height / 2.0))
        } else {
            (vec2(-sign_width / 2.0, 0.0), vec2(width, digit_height - sign_height) / 2.0)
        };
        let last = middle + vec2((width - advance) / 2.0, 0.0);
        let tens = (Sprite::SmallDigit(percent / 10), last - vec2(advance, 0.0));
        [(Sprite::SmallDigit(percent % 10), last), (Sprite::Percent, sign)]
            .into_iter()
            .chain((percent >= 10).then_some(tens))
            .filter(move |_| cell >= SMALLEST_PX)
            .map(|(sprite, way)| (sprite, way.round()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_always_has_its_sign_and_fits_its_cell() {
        for (cell, percent) in (13..200_u8).flat_map(|cell| [(cell, 7), (cell, 88)]) {
            let lettering = Lettering::new(cell.into());
            let set: Vec<_> = lettering.set(percent).collect();
            assert_eq!(set.len(), percent.to_string().len() + 1);
            assert!(set.iter().any(|&(sprite, _)| sprite == Sprite::Percent));
            for (sprite, way) in set {
                let size = match sprite {
                    Sprite::Percent => vec2(1.3, 1.0) * lettering.sign_height,
                    _ => vec2(0.87, 1.0) * lettering.digit_height,
                };
                assert!((way.abs() + size / 2.0).max_elem() <= f32::from(cell) / 2.0, "{cell}");
            }
        }
        assert_eq!(Lettering::new(12.0).set(50).count(), 0);
    }
}
