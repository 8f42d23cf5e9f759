//! The card that every dialog is shown in.

use egui::{
    Align, Align2, Color32, Context, Frame, Id, Layout, Margin, Modal, Rect, ScrollArea, Ui, Vec2,
    vec2,
};

use super::{CONTROL_HEIGHT, icon_button, scroll_by_keys};
use crate::gui::theme::{Icon, Palette, Relief, bevel, bold, canvas};
use crate::text::tr;

const PADDING: f32 = 16.0;
/// A margin inside the scroll area, so that focus rings aren't clipped.
const RING: i8 = 4;

/// Shows a titled card over a dimmed window, and returns whether it should stay open. The contents
/// can close it with `Ui::close`.
///
/// `size` is the card's width and the height to allow for. `id` is the same for every dialog of one
/// type, and `opening` is new each time a dialog opens.
pub fn modal(
    ctx: &Context,
    [id, opening]: [Id; 2],
    title: String,
    size: Vec2,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (palette, window) = (Palette::of(ctx), canvas(ctx).size());
    // Anchor the card at its top, so that it doesn't move when its contents change height.
    let top = ((window.y - size.y) / 2.0).clamp(12.0, 120.0).round();
    let card = Frame::popup(&ctx.global_style()).corner_radius(14).inner_margin(PADDING);
    let card = match palette.is_classic() {
        true => card.inner_margin(Margin { top: 7, ..card.inner_margin }),
        false => card,
    };
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    let backdrop = if palette.dark {
        Color32::from_black_alpha(140)
    } else {
        palette.text.gamma_multiply(0.35)
    };
    let modal =
        Modal::new(id).area(area.accessible_name(&title)).backdrop_color(backdrop).frame(card);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(size.x.min(window.x - 2.0 * PADDING - 20.0).max(0.0));
        ui.horizontal(|ui| {
            ui.set_height(CONTROL_HEIGHT);
            let bar = ui.max_rect().with_max_y(ui.max_rect().top() + CONTROL_HEIGHT);
            if palette.is_classic() {
                title_bar(ui, bar);
            }
            ui.add_space(RING.into());
            super::title(ui, &title, bold(18.0));
            ui.reset_style();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if icon_button(ui, Icon::Close, tr!("close")).clicked() {
                    ui.close();
                }
            });
        });
        let room = (window.y - top - 2.0 * PADDING - CONTROL_HEIGHT - 22.0).max(40.0);
        let area =
            ScrollArea::vertical().max_height(room).min_scrolled_height(room).id_salt(opening);
        area.auto_shrink([false, true]).content_margin(Margin::same(RING)).show(ui, |ui| {
            ui.scroll_with_delta(vec2(0.0, scroll_by_keys(ui, room)));
            contents(ui);
        });
    });
    !shown.should_close()
}

/// Paints the classic theme's dark title bar behind `row`, and makes the title white.
fn title_bar(ui: &mut Ui, row: Rect) {
    let palette = Palette::of(ui);
    let bar = row.expand2(vec2(PADDING - 3.0, 4.0));
    let button = row.with_min_x(row.right() - CONTROL_HEIGHT);
    ui.painter().rect_filled(bar, 0.0, palette.accent);
    ui.painter().add(bevel(ui, button, palette.card, Relief::Raised));
    ui.visuals_mut().override_text_color = Some(Color32::WHITE);
}
