use egui::{Align, Layout, Ui};
use jiff::civil::Date;

use crate::board::Level;
use crate::gui::command::Command;
use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets::{self, Button};
use crate::store::{Attempt, AttemptResult, List};
use crate::text::{self, tr};

pub struct Daily {
    today: Date,
    attempts: List<Attempt>,
    /// The level being played, so that Enter plays its daily board.
    to_focus: Option<Level>,
}

impl Daily {
    pub fn new(attempts: List<Attempt>, playing: Option<Level>) -> Self {
        let today = jiff::ZonedDateTime::now().date();
        Self { today, attempts, to_focus: playing.or(Some(Level::Beginner)) }
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        widgets::note(ui, tr!("daily-detail", date = text::day(self.today)));
        for level in Level::ALL {
            ui.separator();
            let attempt = self.attempts.on(self.today, level);
            let standing = self.standing(attempt, level);
            let size = egui::vec2(ui.available_width(), 38.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let is_done = attempt.is_some_and(|attempt| attempt.result.is_some());
                let label = if is_done { tr!("play-again") } else { tr!("daily-play") };
                let name = tr!("daily-named", action = label.as_str(), level = text::level(level));
                let button =
                    if attempt.is_none() { Button::primary(label) } else { Button::plain(label) };
                let response = ui.add(button).accessible_name(name);
                if !ui.is_sizing_pass()
                    && self.to_focus.take_if(|wanted| *wanted == level).is_some()
                {
                    response.request_focus();
                }
                if response.clicked() {
                    commands.push(Command::PlayDaily(self.today, level));
                    ui.close();
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.add(widgets::text(text::level(level), semibold(14.0), Palette::of(ui).text));
                    widgets::note(ui, standing);
                });
            });
        }
    }

    fn standing(&self, attempt: Option<&Attempt>, level: Level) -> String {
        let today = match attempt.map(|attempt| attempt.result) {
            None => tr!("daily-unplayed"),
            Some(None) => tr!("daily-begun"),
            Some(Some(AttemptResult { won, time_ms, helped, paused })) => {
                match (won, helped, text::game_time(time_ms, paused)) {
                    (true, false, time) => tr!("daily-won", time = time),
                    (true, true, time) => tr!("daily-won-helped", time = time),
                    (false, _, time) => tr!("daily-lost", time = time),
                }
            }
        };
        match self.attempts.streak(self.today, level) {
            0 => today,
            count => format!("{today} · {}", tr!("daily-streak", count = count)),
        }
    }
}
