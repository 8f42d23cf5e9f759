use std::sync::{Arc, LazyLock};

use egui::epaint::text::VariationCoords;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

pub(super) static TYPEFACE: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
pub(super) const BOLD_WEIGHT: f32 = 700.0;

static SEMIBOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("semibold".into()));
static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, SEMIBOLD.clone())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

/// Must be called before the first frame.
pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (family, weight) in [
        (FontFamily::Proportional, 450.0),
        (FontFamily::Monospace, 450.0),
        (SEMIBOLD.clone(), 600.0),
        (BOLD.clone(), BOLD_WEIGHT),
    ] {
        let name = format!("Inter {weight}");
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(TYPEFACE).tweak(tweak)));
        fonts.families.insert(family, vec![name]);
    }
    ctx.set_fonts(fonts);
}
