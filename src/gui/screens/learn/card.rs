use egui::{Frame, Margin, Ui};

use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets;

pub const CARD_RADIUS: f32 = 12.0;

/// A card as wide as its column and as high as its contents.
pub fn show(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke((1.0, palette.line));
    frame.corner_radius(CARD_RADIUS).inner_margin(Margin::symmetric(19, 16)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        caption(ui, title);
        contents(ui);
    });
}

pub fn caption(ui: &mut Ui, words: String) {
    ui.add(widgets::text(words.to_uppercase(), semibold(11.5), Palette::of(ui).quiet));
}
