//! Buttons with a label or an icon.

use egui::{
    Color32, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, vec2,
};

use super::{CONTROL_HEIGHT, RADIUS, focus_ring, tooltip};
use crate::gui::theme::{Palette, Relief, bevel, semibold};

pub struct Button {
    label: String,
    kind: Kind,
    tooltip: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Primary,
    Danger,
    Quiet,
    Link,
}

impl Kind {
    /// Returns the colour of the label.
    fn paint_classic(self, ui: &Ui, response: &Response) -> Color32 {
        let palette = Palette::of(ui);
        match self {
            Self::Quiet | Self::Link => flat_button(ui, response),
            Self::Primary => {
                ui.painter().rect_filled(response.rect, 0.0, palette.text);
                push_button(ui, response, response.rect.shrink(1.0));
            }
            Self::Plain | Self::Danger => push_button(ui, response, response.rect),
        }
        match self {
            Self::Primary => palette.accent,
            Self::Danger => palette.flag,
            Self::Plain | Self::Quiet => palette.text,
            Self::Link => palette.accent,
        }
    }
}

/// The classic theme's button, which goes down under the pointer.
pub fn push_button(ui: &Ui, response: &Response, rect: Rect) {
    let (palette, is_down) = (Palette::of(ui), response.is_pointer_button_down_on());
    let fill = palette.touched(palette.card, response);
    ui.painter().add(bevel(ui, rect, fill, Relief::sunken_if(is_down)));
}

/// The ground of a button that has none until the pointer comes.
fn flat_button(ui: &Ui, response: &Response) {
    let palette = Palette::of(ui);
    if !palette.is_classic() {
        let fill = palette.touched(Color32::TRANSPARENT, response);
        ui.painter().rect_filled(response.rect, RADIUS, fill);
    } else if response.hovered() {
        push_button(ui, response, response.rect);
    }
}

impl Button {
    pub fn plain(label: String) -> Self {
        Self { label, kind: Kind::Plain, tooltip: None }
    }

    /// The likeliest next step.
    pub fn primary(label: String) -> Self {
        Self { label, kind: Kind::Primary, tooltip: None }
    }

    /// Destroys something.
    pub fn danger(label: String) -> Self {
        Self { label, kind: Kind::Danger, tooltip: None }
    }

    /// Text alone, until the pointer comes.
    pub fn quiet(label: String) -> Self {
        Self { label, kind: Kind::Quiet, tooltip: None }
    }

    /// A quiet one in the accent, which leads elsewhere.
    pub fn link(label: String) -> Self {
        Self { kind: Kind::Link, ..Self::quiet(label) }
    }

    /// Adds the button, and returns whether it was clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    pub fn explained(self, tooltip: Option<String>) -> Self {
        Self { tooltip, ..self }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        let text =
            ui.painter().layout_no_wrap(self.label.clone(), semibold(13.0), Color32::PLACEHOLDER);
        match self.kind {
            Kind::Quiet | Kind::Link => text.size().x + 16.0,
            _ => (text.size().x + 26.0).max(62.0),
        }
        .ceil()
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let (rect, response) =
            ui.allocate_at_least(vec2(self.width(ui), CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.label));
        let (fill, border, ink) = match self.kind {
            Kind::Plain => (palette.card, Stroke::new(1.0, palette.line), palette.text),
            Kind::Primary => (palette.accent, Stroke::NONE, palette.card),
            Kind::Danger => (palette.flag, Stroke::NONE, palette.card),
            Kind::Link => (Color32::TRANSPARENT, Stroke::NONE, palette.accent),
            Kind::Quiet => (Color32::TRANSPARENT, Stroke::NONE, palette.quiet),
        };
        let ink = if palette.is_classic() {
            self.kind.paint_classic(ui, &response)
        } else {
            let fill = palette.touched(fill, &response);
            ui.painter().rect(rect, RADIUS, fill, border, StrokeKind::Inside);
            ink
        };
        let text = ui.painter().layout_no_wrap(self.label, semibold(13.0), Color32::PLACEHOLDER);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        focus_ring(ui, &response, RADIUS);
        if let Some(words) = self.tooltip {
            tooltip(&response, || words);
        }
        response
    }
}

#[derive(Clone, Copy)]
pub enum Icon {
    Menu,
    List,
    Pause,
    Play,
    Close,
    Bin,
    Undo,
    Redo,
    Previous,
    Next,
    /// Skips to what needs a look.
    Alert,
    Star {
        filled: bool,
    },
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: String) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(CONTROL_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    let (painter, centre, ink) = (ui.painter(), rect.center(), palette.quiet);
    flat_button(ui, &response);
    let bar = |offset: Vec2, size: Vec2| {
        Shape::rect_filled(Rect::from_center_size(centre + offset, size), 1.0, ink)
    };
    let polygon = |corners: &[Vec2]| {
        Shape::convex_polygon(corners.iter().map(|&to| centre + to).collect(), ink, Stroke::NONE)
    };
    match icon {
        Icon::Menu => painter.extend([-6.0, 0.0, 6.0].map(|y| bar(vec2(0.0, y), vec2(18.0, 2.0)))),
        Icon::List => painter.extend([-5.5, 0.0, 5.5].into_iter().flat_map(|y| {
            [bar(vec2(-6.5, y), Vec2::splat(3.0)), bar(vec2(2.5, y), vec2(11.0, 2.0))]
        })),
        Icon::Pause => painter.extend([-3.5, 3.5].map(|x| bar(vec2(x, 0.0), vec2(3.0, 14.0)))),
        Icon::Play => {
            painter.extend([polygon(&[vec2(-5.0, -7.0), vec2(7.0, 0.0), vec2(-5.0, 7.0)])])
        }
        Icon::Undo | Icon::Redo => {
            let way = vec2(if matches!(icon, Icon::Redo) { -1.0 } else { 1.0 }, 1.0);
            let bend =
                (-4..=4_i8).map(|step| vec2(2.5, 1.5) + 4.5 * Vec2::angled(f32::from(step) * 0.39));
            let shaft = [vec2(-6.0, -3.0)].into_iter().chain(bend).chain([vec2(-2.0, 6.0)]);
            let head = [vec2(-3.0, -7.0), vec2(-7.0, -3.0), vec2(-3.0, 1.0)];
            let lines = [shaft.collect::<Vec<_>>(), head.into()];
            painter.extend(lines.map(|line| {
                Shape::line(line.into_iter().map(|to| centre + to * way).collect(), (1.8, ink))
            }));
        }
        Icon::Previous | Icon::Next => {
            let way = if matches!(icon, Icon::Next) { 1.0 } else { -1.0 };
            let arrow = [vec2(-3.0, -6.0), vec2(3.0, 0.0), vec2(-3.0, 6.0)];
            painter.extend([Shape::line(arrow.map(|to| centre + to * way).into(), (2.0, ink))]);
        }
        Icon::Alert => painter.extend([
            polygon(&[vec2(-8.0, -5.5), vec2(1.0, 0.0), vec2(-8.0, 5.5)]),
            bar(vec2(5.5, -2.5), vec2(2.5, 9.0)),
            bar(vec2(5.5, 5.5), vec2(2.5, 2.5)),
        ]),
        Icon::Star { filled } => {
            painter.extend(star(centre, 9.0, if filled { palette.warning } else { ink }, filled))
        }
        Icon::Bin => {
            let can = [vec2(-5.0, -4.0), vec2(-4.0, 7.0), vec2(4.0, 7.0), vec2(5.0, -4.0)];
            painter.extend([
                Shape::line(can.map(|to| centre + to).into(), (1.6, ink)),
                bar(vec2(0.0, -4.5), vec2(14.0, 1.6)),
                bar(vec2(0.0, -7.0), vec2(5.0, 1.6)),
            ]);
        }
        Icon::Close => painter.extend(
            [vec2(5.5, 5.5), vec2(5.5, -5.5)]
                .map(|arm| Shape::line_segment([centre - arm, centre + arm], (1.8, ink))),
        ),
    }
    focus_ring(ui, &response, RADIUS);
    tooltip(&response, || name);
    response
}

pub fn star(centre: Pos2, radius: f32, ink: Color32, filled: bool) -> Vec<Shape> {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 4.0 / 9.0 };
        centre + reach * Vec2::angled((f32::from(index) - 2.5) * std::f32::consts::TAU / 10.0)
    };
    // A star is not convex, so it is filled a point at a time.
    let rays = (0..10).step_by(2).filter(|_| filled).map(|tip| {
        let ray = vec![centre, corner(tip + 9), corner(tip), corner(tip + 1)];
        Shape::convex_polygon(ray, ink, (1.0, ink))
    });
    rays.chain([Shape::closed_line((0..10).map(corner).collect(), (1.5, ink))]).collect()
}
