//! The daily boards: a calendar, and the three levels of the chosen day.

use egui::{Frame, Margin, Ui, vec2};
use jiff::Timestamp;
use jiff::civil::Date;

use super::calendar::{self, Calendar};
use crate::board::Level;
use crate::gui::screen::{Command, Form, Host, Screen};
use crate::gui::theme::{Palette, bold};
use crate::gui::widgets::{self, Button};
use crate::session::Session;
use crate::store::{self, Attempt, List};
use crate::text::{self, Said, tr};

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
        let said = Said { title: text::level(level), body: standing.clone() };
        let row = Frame::new()
            .inner_margin(Margin { left: 22, right: 0, top: 3, bottom: 3 })
            .show(ui, |ui| widgets::item_row(ui, said, |ui| ui.add(button).accessible_name(name)));
        calendar::mark(ui, row.response.rect.left_center() + vec2(6.0, 0.0), 5.0, first);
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
    fn title(&self) -> String {
        tr!("daily")
    }

    fn form(&self) -> Form {
        Form::Dialog(380.0)
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        self.wants_focus |= self.calendar.show(ui, &self.attempts);
        ui.add(egui::Separator::default().spacing(7.0));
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
