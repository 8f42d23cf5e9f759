use egui::{
    Align, Align2, Color32, Context, Frame, Id, Key, Layout, Margin, Modal, ScrollArea, Ui, vec2,
};

use crate::gui::look::{Palette, bold, semibold};
use crate::gui::widgets::{self, CONTROL_HEIGHT, Icon};
use crate::text::tr;

const PADDING: f32 = 16.0;
/// Room inside the scrolled part for focus rings, which would otherwise be clipped.
const RING: i8 = 4;

/// A titled card above a dimmed window. Returns whether it stays open; `Ui::close` closes it from within.
pub fn show(ctx: &Context, title: String, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let (palette, window) = (Palette::of(ctx), ctx.content_rect().size());
    let id = Id::unique(&title);
    // Hung from the top, so that it stays put when its contents change height.
    let top = ((window.y - 620.0) / 2.0).clamp(12.0, 120.0).round();
    let card = Frame::popup(&ctx.global_style()).corner_radius(14).inner_margin(PADDING);
    let modal = Modal::new(id)
        .area(
            Modal::default_area(id)
                .anchor(Align2::CENTER_TOP, vec2(0.0, top))
                .accessible_name(&title),
        )
        .backdrop_color(if palette.dark {
            Color32::from_black_alpha(140)
        } else {
            palette.text.gamma_multiply(0.35)
        })
        .frame(card);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(window.x - 2.0 * PADDING - 20.0).max(0.0));
        ui.horizontal(|ui| {
            ui.set_height(CONTROL_HEIGHT);
            ui.add_space(RING.into());
            ui.add(widgets::text(&title, bold(18.0), palette.text));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::icon_button(ui, Icon::Close, tr!("close")).clicked() {
                    ui.close();
                }
            });
        });
        let room = (window.y - top - 2.0 * PADDING - CONTROL_HEIGHT - 22.0).max(40.0);
        (ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .auto_shrink([false, true]))
        .content_margin(Margin::same(RING))
        .show(ui, |ui| {
            ui.scroll_with_delta(vec2(0.0, scroll_by_keys(ui, room)));
            contents(ui);
        });
    });
    !shown.should_close()
}

/// Text has no control to tab to, so keys have to scroll it.
fn scroll_by_keys(ui: &Ui, page: f32) -> f32 {
    let line = if ui.memory(|memory| memory.focused()).is_none() { 40.0 } else { 0.0 };
    let steps = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    ui.input(|input| {
        steps.into_iter().map(|(key, step)| input.num_presses(key) as f32 * step).sum()
    })
}

pub fn heading(ui: &mut Ui, words: String) {
    ui.add_space(6.0);
    ui.add(widgets::text(words, semibold(12.5), Palette::of(ui).quiet));
}
