//! The daily boards: a calendar, and the three levels of the chosen day.

use egui::{
    Align, Align2, Color32, FocusDirection, Frame, Id, Key, Layout, Margin, Pos2, Rect, Response,
    Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};
use jiff::civil::{Date, date};
use jiff::{Timestamp, ToSpan};

use crate::board::Level;
use crate::gui::screen::{Command, Form, Host, Screen};
use crate::gui::theme::{Icon, Palette, bold, canvas, regular, semibold};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, RADIUS};
use crate::session::Session;
use crate::stats::{DailyAttempt, DailyAttempts, local_day};
use crate::text::{self, TitledText, tr};

pub struct Daily {
    calendar: Calendar,
    attempts: DailyAttempts,
    /// The boards whose first attempt is unfinished and can be resumed.
    under_way: Vec<(Date, Level)>,
    /// The level that Enter plays. It prefers an unfinished level, then an unplayed one, starting
    /// with the current game's level.
    level: Level,
    wants_focus: bool,
    copied: Option<Date>,
}

impl Daily {
    pub fn new(session: &Session) -> Self {
        let (today, live) = (local_day(Timestamp::now()), session.live());
        let chosen = live.daily().map_or(today, |(day, _)| day.min(today));
        let attempts = session.profile.daily_attempts();
        let under_way = attempts.0.iter().filter(|it| session.profile.dir().is_under_way(it));
        let under_way: Vec<_> = under_way.map(|it| (it.day, it.level)).collect();
        let begun = under_way.iter().copied().rfind(|&(day, _)| day == chosen);
        let playing = live.table().spec.level().unwrap_or(Level::Beginner);
        let unplayed =
            [playing].into_iter().chain(Level::ALL).find(|&it| attempts.on(chosen, it).is_none());
        let level = begun.map(|(_, level)| level).or(unplayed).unwrap_or(playing);
        Self {
            calendar: Calendar { today, chosen },
            attempts,
            under_way,
            level,
            wants_focus: true,
            copied: None,
        }
    }

    fn day_row(&mut self, ui: &mut Ui) {
        let day = self.calendar.chosen;
        let title = if day == self.calendar.today { tr!("daily-today") } else { text::day(day) };
        let title = widgets::text(title, bold(14.5), Palette::of(ui).text);
        widgets::split_row(
            ui,
            |ui| _ = ui.add(title),
            |ui| {
                let label =
                    if self.copied == Some(day) { tr!("code-copied") } else { tr!("daily-copy") };
                if let Some(results) = text::daily_results(&self.attempts, day)
                    && Button::quiet(label).explained(Some(results.clone())).show(ui)
                {
                    widgets::copy(ui, results);
                    self.copied = Some(day);
                }
            },
        );
    }

    fn level_row(&mut self, ui: &mut Ui, level: Level) -> Option<Command> {
        let Calendar { today, chosen: day } = self.calendar;
        let first = self.attempts.on(day, level);
        let standing = match self.attempts.streak(today, level) {
            count @ 1.. if day == today && first.is_none() => tr!("daily-streak", count = count),
            count @ 1.. if day == today => {
                text::attempt(first) + text::STAT_GAP + &tr!("daily-streak", count = count)
            }
            _ => text::attempt(first),
        };
        let (label, is_done) = match first {
            None => (tr!("daily-play"), false),
            Some(_) if self.under_way.contains(&(day, level)) => (tr!("resume"), false),
            Some(_) => (tr!("daily-again"), true),
        };
        let name = tr!("daily-named", action = label.as_str(), level = text::level(level));
        let button = if is_done { Button::plain(label) } else { Button::primary(label) };
        let said = TitledText { title: text::level(level), body: standing.clone() };
        let row = Frame::new()
            .inner_margin(Margin { left: 22, right: 0, top: 3, bottom: 3 })
            .show(ui, |ui| widgets::item_row(ui, said, |ui| ui.add(button).accessible_name(name)));
        mark(ui, row.response.rect.left_center() + vec2(6.0, 0.0), 5.0, first);
        let response = row.inner;
        ui.accesskit_node_builder(response.id, |node| node.set_description(standing));
        if level == self.level && !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        response.clicked().then(|| {
            ui.close();
            Command::PlayDaily(day, level)
        })
    }
}

impl Screen for Daily {
    fn form(&self) -> Form {
        Form::Dialog(tr!("daily"), 380.0)
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        self.wants_focus |= self.calendar.show(ui, &self.attempts);
        widgets::rule(ui);
        self.day_row(ui);
        for level in Level::ALL {
            host.send_any(self.level_row(ui, level));
        }
        ui.add_space(8.0);
        let is_today = self.calendar.chosen == self.calendar.today;
        let detail = if is_today { tr!("daily-detail") } else { tr!("daily-past-detail") };
        widgets::small_print(ui, detail);
    }
}

const FIRST_DAY: Date = date(2026, 1, 1);
const WEEKDAYS_HEIGHT: f32 = 18.0;
/// In a window shorter than this, the calendar's rows shrink so that the levels stay visible.
const TALL_WINDOW: f32 = 620.0;
const ARROWS: [(Key, i64); 4] =
    [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -7), (Key::ArrowDown, 7)];

/// A month of daily boards, with a mark for each level under each day.
#[derive(Clone, Copy)]
struct Calendar {
    today: Date,
    /// The selected day, which also determines the month shown.
    chosen: Date,
}

impl Calendar {
    /// Draws the calendar, and returns true if the player confirmed a day with the keyboard.
    fn show(&mut self, ui: &mut Ui, attempts: &DailyAttempts) -> bool {
        self.follow_arrows(ui);
        self.month_row(ui);
        let (first, start) = (self.chosen.first_of_month(), text::first_weekday());
        let blanks = first.weekday().since(start);
        let weeks = (blanks + first.days_in_month() + 6) / 7;
        let height = if canvas(ui).height() < TALL_WINDOW { 29.0 } else { 40.0 };
        let cell = vec2(ui.available_width() / 7.0, height);
        let (_, rect) = ui.allocate_space(vec2(
            ui.available_width(),
            WEEKDAYS_HEIGHT + f32::from(weeks) * height,
        ));
        for (weekday, col) in start.cycle_forward().zip(0..7_u8) {
            let top = rect.min + vec2((f32::from(col) + 0.5) * cell.x, 0.0);
            let (name, ink) = (text::weekday(weekday), Palette::of(ui).quiet);
            ui.painter().text(top, Align2::CENTER_TOP, name, semibold(11.5), ink);
        }
        let (mut clicked, mut is_entered) = (None, false);
        for (day, place) in first.series(1.day()).zip(blanks..blanks + first.days_in_month()) {
            let offset = vec2(f32::from(place % 7), f32::from(place / 7)) * cell;
            let rect = Rect::from_min_size(rect.min + offset + vec2(0.0, WEEKDAYS_HEIGHT), cell);
            if day > self.today {
                let ink = Palette::of(ui).quiet.gamma_multiply(0.55);
                let centre = number_centre(rect);
                ui.painter().text(centre, Align2::CENTER_CENTER, day.day(), regular(13.0), ink);
            } else if let response = self.day(ui, rect.shrink(1.0), day, attempts)
                && response.clicked()
            {
                (clicked, is_entered) = (Some(day), response.has_focus());
            }
        }
        if let Some(day) = clicked {
            self.chosen = day;
            ui.request_repaint();
        }
        is_entered && !ui.input(|input| input.pointer.any_click())
    }

    fn earliest(&self) -> Date {
        FIRST_DAY.min(self.today)
    }

    fn go(&mut self, by: jiff::Span) {
        self.chosen = self.chosen.saturating_add(by).clamp(self.earliest(), self.today);
    }

    fn follow_arrows(&mut self, ui: &Ui) {
        if !ui.memory(|memory| memory.has_focus(id_of(self.chosen))) {
            return;
        }
        for (key, days) in ARROWS {
            if let presses @ 1.. = ui.input(|input| input.num_presses(key)) {
                self.go((days * presses as i64).days());
                ui.memory_mut(|memory| {
                    memory.move_focus(FocusDirection::None);
                    memory.request_focus(id_of(self.chosen));
                });
            }
        }
    }

    fn month_row(&mut self, ui: &mut Ui) {
        let (month, size) =
            (self.chosen.first_of_month(), vec2(ui.available_width(), CONTROL_HEIGHT));
        let turns = [
            (Icon::Previous, tr!("calendar-previous"), month > self.earliest(), -1),
            (Icon::Next, tr!("calendar-next"), month.last_of_month() < self.today, 1),
        ];
        let (_, rect) = ui.allocate_space(size);
        let sides = [Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center)];
        for ((icon, name, enabled, months), side) in turns.into_iter().zip(sides) {
            let ui = &mut widgets::region(ui, &name, rect, side);
            if ui.add_enabled(enabled, |ui: &mut Ui| widgets::icon_button(ui, icon, name)).clicked()
            {
                self.go(months.months());
                widgets::speech::say(ui, text::month(self.chosen));
            }
        }
        let title = widgets::text(text::month(self.chosen), bold(14.5), Palette::of(ui).text);
        let centred = Layout::centered_and_justified(egui::Direction::TopDown);
        widgets::region(ui, "month", rect.shrink2(vec2(CONTROL_HEIGHT, 0.0)), centred).add(title);
    }

    fn day(&self, ui: &Ui, rect: Rect, day: Date, attempts: &DailyAttempts) -> Response {
        let (palette, is_chosen) = (Palette::of(ui), day == self.chosen);
        // Only the selected day is a tab stop. The arrow keys reach the others.
        let sense = if is_chosen { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id_of(day), sense);
        let firsts = Level::ALL.map(|level| attempts.on(day, level));
        response.widget_info(|| {
            let played = firsts.into_iter().flatten().map(|first| {
                let result = text::attempt(Some(first));
                tr!("daily-level", level = text::level(first.level), result = result)
            });
            let body = played.reduce(|all, next| all + &tr!("list-comma") + &next);
            let said = TitledText {
                title: text::day(day),
                body: body.unwrap_or_else(|| text::attempt(None)),
            };
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, said.in_one_line())
        });
        let (fill, edge) = match is_chosen {
            true => (palette.card.lerp_to_gamma(palette.accent, 0.12), palette.accent),
            false => (palette.touched(palette.card, &response), Color32::TRANSPARENT),
        };
        ui.painter().rect(rect, RADIUS, fill, (1.5, edge), StrokeKind::Inside);
        let (font, ink) = match day == self.today {
            true => (bold(13.5), palette.accent),
            false => (regular(13.0), palette.text),
        };
        ui.painter().text(number_centre(rect), Align2::CENTER_CENTER, day.day(), font, ink);
        if firsts.iter().any(Option::is_some) {
            // Move the marks closer together in a narrow window, so that they don't overlap the
            // next day's.
            let gap = (rect.width() / 5.0).min(9.0);
            for (first, x) in firsts.into_iter().zip([-gap, 0.0, gap]) {
                mark(ui, rect.center() + vec2(x, rect.height() * 0.26), gap / 3.0, first);
            }
        }
        widgets::focus_ring(ui, &response, RADIUS);
        response
    }
}

fn id_of(day: Date) -> Id {
    Id::unique(("calendar", day))
}

fn number_centre(cell: Rect) -> Pos2 {
    cell.center() - vec2(0.0, 4.0)
}

/// Paints a result: a dot for a win that counts towards the streak, a ring for any other win, a
/// cross for a loss, or a dash for no result.
fn mark(ui: &Ui, centre: Pos2, radius: f32, first: Option<&DailyAttempt>) {
    let (painter, palette, width) = (ui.painter(), Palette::of(ui), 0.9 + radius / 6.0);
    let line = |arm: egui::Vec2, ink| {
        painter.line_segment([centre - arm * radius, centre + arm * radius], (width, ink));
    };
    match first.and_then(|first| first.result) {
        _ if first.is_some_and(DailyAttempt::adds_to_streak) => {
            painter.circle_filled(centre, radius, palette.safe);
        }
        Some(result) if result.won => {
            painter.circle_stroke(centre, radius - width, (width, palette.safe));
        }
        Some(_) => [0.85, -0.85].into_iter().for_each(|y| line(vec2(0.85, y), palette.flag)),
        None => line(vec2(0.7, 0.0), palette.muted),
    }
}
