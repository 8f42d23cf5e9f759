use egui::{Align, Layout, Ui, vec2};
use jiff::Timestamp;
use jiff::civil::Date;

use super::calendar::{self, Calendar};
use crate::board::Level;
use crate::gui::command::Command;
use crate::gui::theme::{Palette, bold, regular, semibold};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, speech};
use crate::session::Session;
use crate::store::{self, Attempt, List};
use crate::text::{self, tr};

pub struct Daily {
    calendar: Calendar,
    attempts: List<Attempt>,
    /// The boards whose first attempt can be gone on with.
    under_way: Vec<(Date, Level)>,
    /// Enter plays it: one that is under way, or else one not played yet, the current game's first.
    level: Level,
    wants_focus: bool,
    copied: Option<Date>,
}

impl Daily {
    pub fn new(session: &Session) -> Self {
        let (today, live) = (store::local_day(Timestamp::now()), session.live());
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

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        self.wants_focus |= self.calendar.show(ui, &self.attempts);
        ui.add(egui::Separator::default().spacing(7.0));
        self.day_row(ui);
        for level in Level::ALL {
            commands.extend(self.level_row(ui, level));
        }
        ui.add_space(8.0);
        let is_today = self.calendar.chosen == self.calendar.today;
        let detail = if is_today { tr!("daily-detail") } else { tr!("daily-past-detail") };
        widgets::paragraph(ui, detail, 12.0, Palette::of(ui).quiet);
    }

    fn day_row(&mut self, ui: &mut Ui) {
        let day = self.calendar.chosen;
        row(ui, CONTROL_HEIGHT, |ui| {
            let label =
                if self.copied == Some(day) { tr!("code-copied") } else { tr!("daily-copy") };
            if let Some(results) = text::daily_results(&self.attempts, day)
                && ui.add(Button::quiet(label).explained(Some(results.clone()))).clicked()
            {
                ui.copy_text(results);
                speech::say(ui, tr!("code-copied"));
                self.copied = Some(day);
            }
            let title =
                if day == self.calendar.today { tr!("daily-today") } else { text::day(day) };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(widgets::text(title, bold(14.5), Palette::of(ui).text));
            });
        });
    }

    fn level_row(&mut self, ui: &mut Ui, level: Level) -> Option<Command> {
        let (Calendar { today, chosen: day }, palette) = (self.calendar, Palette::of(ui));
        let first = self.attempts.on(day, level);
        let standing = match self.attempts.streak(today, level) {
            count @ 1.. if day == today && first.is_none() => tr!("daily-streak", count = count),
            count @ 1.. if day == today => {
                text::attempt(first) + text::FIGURE_GAP + &tr!("daily-streak", count = count)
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
        let response = row(ui, 38.0, |ui| {
            let response = ui.add(button).accessible_name(name);
            ui.accesskit_node_builder(response.id, |node| node.set_description(standing.as_str()));
            let words = ui.available_rect_before_wrap();
            calendar::mark(ui, words.left_center() + vec2(6.0, 0.0), 5.0, first);
            let words = words.with_min_x(words.left() + 22.0).with_min_y(words.center().y - 17.0);
            let place = egui::UiBuilder::new().max_rect(words).layout(Layout::top_down(Align::Min));
            ui.scope_builder(place, |ui| {
                ui.add(widgets::text(text::level(level), semibold(13.5), palette.text));
                ui.add(widgets::text(standing, regular(12.0), palette.quiet).wrap());
                ui.add_space(3.0);
            });
            response
        });
        if level == self.level && !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        response.clicked().then(|| {
            ui.close();
            Command::PlayDaily(day, level)
        })
    }
}

/// It is filled from the right.
fn row<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents).inner
}
