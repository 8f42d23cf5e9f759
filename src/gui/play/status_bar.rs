//! The counter, the face and the clock.

use egui::{
    Align, Align2, Id, Layout, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::game::Status;
use crate::gui::command::Command;
use crate::gui::look::{Drawing, Palette, Tiles, bold, segments, semibold};
use crate::gui::widgets::{self, CONTROL_HEIGHT, Icon};
use crate::live::LiveGame;
use crate::text::{self, tr};

const FACE: f32 = 44.0;

pub fn show(ui: &mut Ui, rect: Rect, live: &LiveGame, pressing: bool, commands: &mut Vec<Command>) {
    let game = live.game();
    let middle = rect.center().y;
    let (mines_left, time) =
        (game.mines_left().to_string().replace('-', "−"), text::clock(live.time_ms()));
    let room = (rect.width() - FACE) / 2.0 - 48.0;
    let size =
        (room / width_in_ems(&mines_left).max(width_in_ems(&time))).floor().clamp(12.0, 26.0);

    Drawing::Flag
        .paint(ui, Rect::from_center_size(pos2(rect.left() + 19.0, middle), Vec2::splat(36.0)));
    let counter = steady_figures(ui, pos2(rect.left() + 40.0, middle), &mines_left, size);
    speak(ui, "counter", counter, || tr!("mines-left", count = game.mines_left()));

    let face = Rect::from_center_size(rect.center(), Vec2::splat(FACE));
    let response = ui.interact(face, Id::unique("face"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("new-game")));
    let mood = match game.status() {
        Status::Won => Drawing::FaceWon,
        Status::Lost => Drawing::FaceLost,
        _ if pressing || response.is_pointer_button_down_on() => Drawing::FaceTense,
        _ => Drawing::FaceCalm,
    };
    if response.hovered() {
        ui.painter().circle_filled(face.center(), FACE / 2.0 + 3.0, Palette::of(ui).line);
    }
    mood.paint(ui, face);
    widgets::focus_ring(ui, &response, FACE / 2.0);
    if response.on_hover_ui(|ui| drop(ui.label(tr!("new-game")))).clicked() {
        commands.push(Command::NewGame);
    }

    let clock_left = rect.right() - 6.0 - width_in_ems(&time) * size;
    let clock = steady_figures(ui, pos2(clock_left, middle), &time, size);
    speak(ui, "clock", clock, || tr!("time-is", time = time.as_str()));
    if game.status().is_under_way() {
        let place =
            Rect::from_center_size(pos2(clock_left - 23.0, middle), Vec2::splat(CONTROL_HEIGHT));
        let ui = &mut widgets::region(ui, "pause", place, Layout::left_to_right(Align::Center));
        let (icon, name) = if game.status() == Status::Paused {
            (Icon::Play, tr!("resume"))
        } else {
            (Icon::Pause, tr!("pause"))
        };
        if widgets::icon_button(ui, icon, name).clicked() {
            commands.push(Command::Pause);
        }
    }

    let gap = counter.right() + 10.0..face.left() - 10.0;
    match (live.daily(), game.practice()) {
        (Some((day, _)), _) => badge(ui, rect, gap, tr!("daily"), || text::day(day)),
        (None, Some(reason)) => badge(ui, rect, gap, tr!("practice"), || text::practice(reason)),
        (None, None) => {}
    }
}

fn slot_in_ems(symbol: char) -> f32 {
    if symbol == ':' { 0.3 } else { 0.64 }
}

fn width_in_ems(figures: &str) -> f32 {
    figures.chars().map(slot_in_ems).sum()
}

/// Figures in slots of one width, so that they do not jiggle as they count.
fn steady_figures(ui: &Ui, left: Pos2, figures: &str, size: f32) -> Rect {
    let (palette, painter, mut x) = (Palette::of(ui), ui.painter(), left.x);
    let rect =
        Rect::from_min_size(left - vec2(0.0, size / 2.0), vec2(width_in_ems(figures), 1.0) * size);
    let is_classic = palette.tiles == Tiles::Bevelled;
    if is_classic {
        segments::window(painter, rect);
    }
    for symbol in figures.chars() {
        let slot = slot_in_ems(symbol) * size;
        let centre = pos2(x + slot / 2.0, left.y);
        if is_classic {
            segments::symbol(painter, centre, symbol, size);
        } else {
            painter.text(centre, Align2::CENTER_CENTER, symbol, bold(size), palette.text);
        }
        x += slot;
    }
    rect
}

/// Gives painted text the words that a screen reader says for it.
fn speak(ui: &Ui, id: &str, rect: Rect, words: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, Id::unique(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    response
}

/// Between the counter and the face, or under the counter where that is too tight.
fn badge(ui: &Ui, bar: Rect, gap: std::ops::Range<f32>, name: String, detail: impl Fn() -> String) {
    let palette = Palette::of(ui);
    let label = ui.painter().layout_no_wrap(name.clone(), semibold(11.5), palette.warning);
    let width = label.size().x + 16.0;
    let rect = if width <= gap.end - gap.start {
        Rect::from_center_size(pos2(gap.end - width / 2.0 - 2.0, bar.center().y), vec2(width, 22.0))
    } else {
        Rect::from_min_size(bar.left_bottom() + vec2(6.0, -15.0), vec2(width, 15.0))
    };
    ui.painter().rect(rect, 11.0, palette.card, (1.0, palette.warning), egui::StrokeKind::Inside);
    ui.painter().galley(rect.center() - label.size() / 2.0, label, palette.warning);
    let response = speak(ui, "practice", rect, || name.clone());
    response.on_hover_ui(|ui| drop(ui.label(detail())));
}
