//! A month of daily boards, with a mark for each level under each day.

use egui::{
    Align, Align2, Color32, FocusDirection, Id, Key, Layout, Pos2, Rect, Response, Role, Sense,
    StrokeKind, Ui, WidgetInfo, vec2,
};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::board::Level;
use crate::gui::theme::{Palette, bold, canvas, regular, semibold};
use crate::gui::widgets::{self, CONTROL_HEIGHT, Icon, RADIUS};
use crate::store::{Attempt, List};
use crate::text::{self, Said, tr};

const FIRST_DAY: Date = date(2026, 1, 1);
const WEEKDAYS_HEIGHT: f32 = 18.0;
/// In a lower window the days are lower, so that the levels stay in sight.
const TALL_WINDOW: f32 = 620.0;
const ARROWS: [(Key, i64); 4] =
    [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -7), (Key::ArrowDown, 7)];

#[derive(Clone, Copy)]
pub struct Calendar {
    pub today: Date,
    /// Its month is the one that shows.
    pub chosen: Date,
}

impl Calendar {
    /// Returns whether the chosen day was entered by key.
    pub fn show(&mut self, ui: &mut Ui, attempts: &List<Attempt>) -> bool {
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

    fn day(&self, ui: &Ui, rect: Rect, day: Date, attempts: &List<Attempt>) -> Response {
        let (palette, is_chosen) = (Palette::of(ui), day == self.chosen);
        // Tab stops once in the month, and the arrows do the rest.
        let sense = if is_chosen { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id_of(day), sense);
        let firsts = Level::ALL.map(|level| attempts.on(day, level));
        response.widget_info(|| {
            let played = firsts.into_iter().flatten().map(|first| {
                let result = text::attempt(Some(first));
                tr!("daily-level", level = text::level(first.level), result = result)
            });
            let body = played.reduce(|all, next| all + &tr!("list-comma") + &next);
            let said =
                Said { title: text::day(day), body: body.unwrap_or_else(|| text::attempt(None)) };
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
            // In a narrow window they would run into the next day's.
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

/// A dot for a win that counts, a ring for another win, a cross for a loss, and else a dash.
pub fn mark(ui: &Ui, centre: Pos2, radius: f32, first: Option<&Attempt>) {
    let (painter, palette, width) = (ui.painter(), Palette::of(ui), 0.9 + radius / 6.0);
    let line = |arm: egui::Vec2, ink| {
        painter.line_segment([centre - arm * radius, centre + arm * radius], (width, ink));
    };
    match first.and_then(|first| first.result) {
        _ if first.is_some_and(Attempt::adds_to_streak) => {
            painter.circle_filled(centre, radius, palette.safe);
        }
        Some(result) if result.won => {
            painter.circle_stroke(centre, radius - width, (width, palette.safe));
        }
        Some(_) => [0.85, -0.85].into_iter().for_each(|y| line(vec2(0.85, y), palette.flag)),
        None => line(vec2(0.7, 0.0), palette.muted),
    }
}
