use egui::{Color32, Context, Id};

/// A theme's colours.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    pub dark: bool,
    pub background: Color32,
    /// Cards, and open cells.
    pub card: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub line: Color32,
    pub covered: Color32,
    pub covered_edge: Color32,
    pub accent: Color32,
    pub flag: Color32,
    pub safe: Color32,
    pub warning: Color32,
    /// A covered cell that is surely a mine, or one of a group in a proof.
    pub risk: Color32,
    pub digits: [Color32; 8],
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub const LIGHT: Self = Self {
        dark: false,
        background: hex(0xF4F5F7),
        card: hex(0xFFFFFF),
        text: hex(0x1C2330),
        quiet: hex(0x5D6778),
        line: hex(0xDDE1E8),
        covered: hex(0xA9B8CE),
        covered_edge: hex(0x8C9DB7),
        accent: hex(0x2458D3),
        flag: hex(0xD3222A),
        safe: hex(0x12805C),
        warning: hex(0xB45309),
        risk: hex(0xF7C96F),
        digits: [
            hex(0x1D4FD8),
            hex(0x15753A),
            hex(0xC81E2B),
            hex(0x5B2AA8),
            hex(0x8A3B12),
            hex(0x0B6E78),
            hex(0x1C2330),
            hex(0x5D6778),
        ],
    };

    pub const DARK: Self = Self {
        dark: true,
        background: hex(0x14171D),
        card: hex(0x1D222B),
        text: hex(0xE8ECF3),
        quiet: hex(0x9AA5B6),
        line: hex(0x2B323E),
        covered: hex(0x4A566B),
        covered_edge: hex(0x37414F),
        accent: hex(0x7AA7FF),
        flag: hex(0xFF8080),
        safe: hex(0x4FD6A0),
        warning: hex(0xF5B83D),
        risk: hex(0x98591A),
        digits: [
            hex(0x7AB0FF),
            hex(0x63D68A),
            hex(0xFF8585),
            hex(0xC3A1FF),
            hex(0xF5B05C),
            hex(0x56D4DD),
            hex(0xE8ECF3),
            hex(0x9AA5B6),
        ],
    };

    /// The palette in use.
    pub fn of(ctx: &Context) -> &'static Self {
        Self::chosen(ctx).unwrap_or(&Self::LIGHT)
    }

    pub(super) fn chosen(ctx: &Context) -> Option<&'static Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }

    pub(super) fn choose(&'static self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// A control's fill, stepped towards the text colour as the pointer comes and presses.
    pub fn touched(&self, fill: Color32, response: &egui::Response) -> Color32 {
        let step = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => 0.12,
            (_, true) => 0.06,
            _ => 0.0,
        };
        fill.lerp_to_gamma(self.text, step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The WCAG 2 contrast ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn every_digit_and_text_colour_is_readable_in_every_theme() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for palette in [Palette::LIGHT, Palette::DARK] {
            for (digit, &colour) in palette.digits.iter().enumerate() {
                assert!(
                    contrast(colour, palette.card) >= 4.5,
                    "digit {} of {palette:?}",
                    digit + 1
                );
                assert!(!palette.digits[..digit].contains(&colour));
            }
            assert!(
                contrast(palette.text, palette.risk) >= 4.5
                    && contrast(palette.text, palette.covered) >= 4.5
            );
            for text in [palette.text, palette.quiet, palette.accent, palette.flag, palette.warning]
            {
                for ground in [palette.card, palette.background] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
        }
    }
}
