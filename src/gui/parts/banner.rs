//! The banner that replaces the strip at the end of a game, with an emblem, a large title and
//! remarks.

use egui::{Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use crate::gui::board::Ending;
use crate::gui::theme::{Drawing, GOLD, Icon, ON_BRIGHT, Palette, bold, regular};
use crate::gui::widgets::{self, CONTROL_HEIGHT, measure};

const PADDING: f32 = 12.0;
const GAP: f32 = 10.0;
const EMBLEM: f32 = 40.0;
const SMALL_EMBLEM: f32 = 24.0;

pub struct Banner<'a> {
    pub ending: Ending,
    pub title: &'a str,
    pub body: &'a str,
}

struct BannerLayout {
    emblem: Rect,
    title: Rect,
    body: Rect,
    buttons: Rect,
    title_size: f32,
    body_size: f32,
}

impl Banner<'_> {
    /// Draws the banner, and returns the rectangle that it leaves for the buttons.
    pub fn show(&self, ui: &mut Ui, strip: Rect, narrow: bool, buttons_width: f32) -> Rect {
        let palette = Palette::of(ui);
        let card = strip.with_min_y(strip.top() + 6.0).with_max_y(strip.bottom() - 6.0);
        let ink = self.ending.ink(palette);
        widgets::card(ui, card, 12.0, ink);
        let inner = card.shrink2(vec2(PADDING, 4.0));
        let places = (self.beside(ui, inner, buttons_width).filter(|_| !narrow))
            .unwrap_or_else(|| self.stacked(ui, inner, narrow, buttons_width));
        self.emblem(ui, places.emblem);
        let title = widgets::text(self.title, bold(places.title_size), ink);
        widgets::row(ui, "banner title", places.title).add(title.truncate());
        let ui = &mut widgets::column(ui, "banner body", places.body);
        // The strip has a fixed height, so the text scrolls if it doesn't fit even at the smallest
        // size.
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            widgets::paragraph(ui, self.body, places.body_size, palette.quiet);
        });
        places.buttons
    }

    /// Lays out the emblem, text and buttons in one row, or returns `None` if the text doesn't fit.
    fn beside(&self, ui: &Ui, inner: Rect, buttons_width: f32) -> Option<BannerLayout> {
        let buttons = inner.with_min_x(inner.right() - buttons_width);
        let words = inner.with_min_x(inner.left() + EMBLEM + GAP).with_max_x(buttons.left() - GAP);
        let (title_size, body_size) =
            [(21.0, 13.0), (19.0, 12.0)].into_iter().find(|&(title_size, body_size)| {
                let title = measure(ui, self.title, bold(title_size), f32::INFINITY);
                let body = measure(ui, self.body, regular(body_size), words.width());
                title.x <= words.width() && title.y + body.y <= words.height()
            })?;
        let title_height = measure(ui, self.title, bold(title_size), f32::INFINITY).y;
        let height = title_height + measure(ui, self.body, regular(body_size), words.width()).y;
        let top = (words.center().y - height / 2.0).floor();
        let (title, body) = words.with_min_y(top).split_top_bottom_at_y(top + title_height);
        let emblem = square_at_left(inner, EMBLEM);
        Some(BannerLayout { emblem, title, body, buttons, title_size, body_size })
    }

    /// Lays out the remarks at full width under the title. The buttons go beside the title, or at
    /// the bottom in a narrow window.
    fn stacked(&self, ui: &Ui, inner: Rect, narrow: bool, buttons_width: f32) -> BannerLayout {
        let inner = inner.with_min_y(inner.top() + 3.0);
        let (head, mut body) = inner.split_top_bottom_at_y(inner.top() + CONTROL_HEIGHT + 1.0);
        let mut title = head.with_min_x(head.left() + SMALL_EMBLEM + 8.0);
        let mut buttons = head.with_min_x(head.right() - buttons_width);
        if narrow {
            buttons = buttons.translate(vec2(0.0, inner.bottom() - 4.0 - head.bottom()));
            body.max.y = buttons.top() - 2.0;
        } else {
            title.max.x = buttons.left() - GAP;
        }
        let title_size = [19.0, 17.0, 15.0]
            .into_iter()
            .find(|&size| measure(ui, self.title, bold(size), f32::INFINITY).x <= title.width())
            .unwrap_or(13.5);
        let body_height = |size| measure(ui, self.body, regular(size), body.width()).y;
        let body_size = [13.0, 12.0]
            .into_iter()
            .find(|&size| body_height(size) <= body.height())
            .unwrap_or(11.0);
        let spare = (body.height() - body_height(body_size)).max(0.0);
        let body = body.with_min_y(body.top() + (spare / 3.0).floor());
        let emblem = square_at_left(head, SMALL_EMBLEM);
        BannerLayout { emblem, title, body, buttons, title_size, body_size }
    }

    fn emblem(&self, ui: &Ui, square: Rect) {
        let (painter, centre, side) = (ui.painter(), square.center(), square.width());
        let palette = Palette::of(ui);
        let fill = if self.ending == Ending::Record { GOLD } else { self.ending.ink(palette) };
        painter.circle_filled(centre, side / 2.0, fill);
        match self.ending {
            Ending::Lost => Drawing::Blast.paint(ui, square.shrink(side / 10.0)),
            Ending::Won => Drawing::Tick.paint(ui, square),
            Ending::Record => Icon::FilledStar.paint(ui, centre, side, ON_BRIGHT),
        }
    }
}

fn square_at_left(row: Rect, side: f32) -> Rect {
    Rect::from_center_size(pos2(row.left() + side / 2.0, row.center().y), Vec2::splat(side))
}
