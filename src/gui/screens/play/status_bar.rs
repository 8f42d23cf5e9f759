//! The counter, the face and the clock.

use std::sync::Arc;

use egui::{
    Align2, Color32, Galley, Id, Pos2, Rangef, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};
use jiff::Timestamp;

use crate::game::Status;
use crate::gui::bindings;
use crate::gui::board::{Ending, Motion};
use crate::gui::command::Command;
use crate::gui::screens::confetti;
use crate::gui::theme::{Drawing, Palette, Relief, bevel, bold, segments, semibold};
use crate::gui::widgets::{self, CONTROL_HEIGHT, Icon};
use crate::session::LiveGame;
use crate::store;
use crate::text::{self, tr};

const FACE: f32 = 44.0;
const FIGURES: f32 = 26.0;
const WINNING_TIME: f32 = 34.0;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    live: &LiveGame,
    pressing: bool,
    (ending, motion): (Option<Ending>, Motion),
    commands: &mut Vec<Command>,
) {
    let (game, palette, middle) = (live.game(), Palette::of(ui), rect.center().y);
    let digits = if palette.is_classic() { 3 } else { 1 };
    let mines_left = format!("{:0digits$}", game.mines_left()).replace('-', "−");
    let time = text::clock(live.time_ms());
    let room = (rect.width() - FACE) / 2.0 - 48.0;
    let size =
        (room / width_in_ems(&mines_left).max(width_in_ems(&time))).floor().clamp(12.0, FIGURES);
    let (time, time_size, time_ink) = match ending {
        Some(won @ (Ending::Won | Ending::Record)) => {
            let time = text::exact_time(live.time_ms());
            // It has the pause button's room too.
            let size = ((room + 24.0) / width_in_ems(&time)).floor().min(WINNING_TIME);
            (time, size, won.ink(palette))
        }
        _ => (time, size, palette.text),
    };
    let margin = if palette.is_classic() { 16.0 } else { 6.0 };
    let clock_left = rect.right() - margin - width_in_ems(&time) * time_size;
    if palette.is_classic() {
        ui.painter().add(bevel(ui, rect.shrink(2.0), palette.card, Relief::Sunken));
    }
    if ending == Some(Ending::Record) {
        let free =
            Rangef::new(rect.left() + 56.0 + width_in_ems(&mines_left) * size, clock_left - 14.0);
        confetti::show(ui, rect, free, motion);
    }

    let badge = Badge::of(ui, live);
    // Where a badge does not fit beside the counter, the two share its height.
    // The classic counter is too high for that, so there the badge is set into the frame.
    let room_beside =
        room + 8.0 - width_in_ems(&format!("{:0digits$}", game.setup().spec.mines())) * size - 22.0;
    let is_stacked = badge.as_ref().is_some_and(|badge| badge.width() > room_beside);
    let left =
        pos2(rect.left(), middle - if is_stacked && !palette.is_classic() { 10.0 } else { 0.0 });
    Drawing::Flag.paint(ui, Rect::from_center_size(left + vec2(19.0, 0.0), Vec2::splat(36.0)));
    let counter = steady_figures(ui, left + vec2(40.0, 0.0), &mines_left, size, palette.text);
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
    if palette.is_classic() {
        widgets::push_button(ui, &response, face);
    } else if response.hovered() {
        ui.painter().circle_filled(face.center(), FACE / 2.0 + 3.0, palette.line);
    }
    mood.paint(ui, face.shrink(if palette.is_classic() { 6.0 } else { 0.0 }));
    widgets::focus_ring(ui, &response, FACE / 2.0);
    widgets::tooltip(&response, || bindings::tooltip(ui, |it| matches!(it, Command::NewGame)));
    if response.clicked() {
        commands.push(Command::NewGame);
    }

    let clock = steady_figures(ui, pos2(clock_left, middle), &time, time_size, time_ink);
    speak(ui, "clock", clock, || tr!("time-is", time = time.as_str()));
    if game.status().is_under_way() && !game.is_competition() {
        let place =
            Rect::from_center_size(pos2(clock_left - 23.0, middle), Vec2::splat(CONTROL_HEIGHT));
        let ui = &mut widgets::row(ui, "pause", place);
        let (icon, name) = if game.status() == Status::Paused {
            (Icon::Play, tr!("resume"))
        } else {
            (Icon::Pause, tr!("pause"))
        };
        if widgets::icon_button(ui, icon, name).clicked() {
            commands.push(Command::Pause);
        }
    }

    if let Some(badge) = badge {
        let width = badge.width();
        let in_frame = is_stacked && palette.is_classic();
        let place = match is_stacked {
            _ if in_frame => Rect::from_min_size(left + vec2(10.0, 19.0), vec2(width, 14.0)),
            true => Rect::from_min_size(left + vec2(8.0, 16.0), vec2(width, 18.0)),
            false => Rect::from_center_size(
                pos2(face.left() - 12.0 - width / 2.0, middle),
                vec2(width, 22.0),
            ),
        };
        if in_frame {
            ui.painter().rect_filled(place.shrink2(vec2(3.0, 0.0)), 0.0, palette.card);
        } else {
            widgets::card(ui, place, 11.0, palette.warning);
        }
        badge.show(ui, place);
    }
}

fn slot_in_ems(symbol: char) -> f32 {
    if matches!(symbol, ':' | '.' | ',') { 0.3 } else { 0.64 }
}

fn width_in_ems(figures: &str) -> f32 {
    figures.chars().map(slot_in_ems).sum()
}

/// Figures in slots of one width, so that they do not jiggle as they count.
fn steady_figures(ui: &Ui, left: Pos2, figures: &str, size: f32, ink: Color32) -> Rect {
    let (palette, painter, mut x) = (Palette::of(ui), ui.painter(), left.x);
    let rect =
        Rect::from_min_size(left - vec2(0.0, size / 2.0), vec2(width_in_ems(figures), 1.0) * size);
    let is_classic = palette.is_classic();
    if is_classic {
        segments::window(painter, rect);
    }
    for symbol in figures.chars() {
        let slot = slot_in_ems(symbol) * size;
        let centre = pos2(x + slot / 2.0, left.y);
        if is_classic {
            segments::symbol(painter, centre, symbol, size);
        } else {
            painter.text(centre, Align2::CENTER_CENTER, symbol, bold(size), ink);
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

/// Says that the game is not an ordinary, ranked one.
struct Badge {
    label: Arc<Galley>,
    detail: String,
}

impl Badge {
    fn of(ui: &Ui, live: &LiveGame) -> Option<Self> {
        let unranked = match live.daily() {
            Some((day, _)) => {
                let is_past = day < store::local_day(Timestamp::now());
                let name = if is_past { text::day(day) } else { tr!("daily") };
                Some((name, tr!("daily-of", date = text::day(day))))
            }
            None => live.game().practice().map(|why| (tr!("practice"), text::practice(why))),
        };
        let strict = live.game().setup().strict.then(|| (tr!("strict"), tr!("strict-detail")));
        let competition = (live.game().is_competition())
            .then(|| (tr!("competition-badge"), tr!("competition-detail")));
        let (name, detail) =
            unranked.or(competition).into_iter().chain(strict).reduce(|first, second| {
                (first.0 + text::FIGURE_GAP + &second.0, text::paragraph([first.1, second.1]))
            })?;
        Some(Self {
            label: ui.painter().layout_no_wrap(name, semibold(11.5), Palette::of(ui).warning),
            detail,
        })
    }

    fn width(&self) -> f32 {
        self.label.size().x + 16.0
    }

    fn show(self, ui: &Ui, rect: Rect) {
        let palette = Palette::of(ui);
        let label = speak(ui, "practice", rect, || self.label.text().to_owned());
        widgets::tooltip(&label, || self.detail);
        ui.painter().galley(rect.center() - self.label.size() / 2.0, self.label, palette.warning);
    }
}
