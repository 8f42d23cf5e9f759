use egui::{Align, Layout, Ui, vec2};

use super::custom_board::CustomBoard;
use crate::game::{FirstClick, QuestionMarks, Rules};
use crate::gui::look::{Palette, regular};
use crate::gui::table_picker::level_options;
use crate::gui::widgets::{self, CONTROL_HEIGHT, heading, switch_row};
use crate::session::Session;
use crate::store::{Name, Settings, Table, Theme};
use crate::text::{self, LanguageTag, tr};

pub struct SettingsForm {
    /// Present while "Custom" is the chosen level.
    custom: Option<CustomBoard>,
    name: String,
    languages: Vec<(LanguageTag, String)>,
}

impl SettingsForm {
    pub fn new(session: &Session) -> Self {
        Self {
            custom: session
                .live()
                .table()
                .spec
                .level()
                .is_none()
                .then(|| CustomBoard::new(session)),
            name: session.settings().name.as_ref().map_or("", Name::as_str).to_owned(),
            languages: text::languages(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        heading(ui, tr!("new-game"));
        self.board(ui, session);
        heading(ui, tr!("settings-rules"));
        rules(ui, session);
        heading(ui, tr!("settings-you"));
        self.preferences(ui, session);
        heading(ui, tr!("settings-input"));
        input(ui, session);
    }

    fn board(&mut self, ui: &mut Ui, session: &mut Session) {
        let table = session.live().table();
        let level = table.spec.level().filter(|_| self.custom.is_none());
        match widgets::choice(ui, &tr!("level"), &level_options(tr!("level-custom")), level) {
            Some(Some(level)) => {
                self.custom = None;
                if level.spec() != table.spec {
                    session.choose(Table { spec: level.spec(), ..table });
                }
            }
            Some(None) => self.custom = Some(CustomBoard::new(session).focused()),
            None => {}
        }
        if let Some(custom) = &mut self.custom {
            custom.show(ui, session);
        }
    }

    fn preferences(&mut self, ui: &mut Ui, session: &mut Session) {
        let before = session.settings().clone();
        labelled(ui, &tr!("player-name"), |ui, label| {
            let width = ui.available_width().min(200.0);
            if widgets::text_field(
                ui,
                label,
                &mut self.name,
                &tr!("default-name"),
                width,
                Name::MAX_CHARS,
            )
            .changed()
            {
                let name = Name::new(&self.name);
                session.change_settings(move |settings| settings.name = name.clone());
            }
        });
        let themes = [
            (Theme::System, tr!("theme-system")),
            (Theme::Light, tr!("theme-light")),
            (Theme::Dark, tr!("theme-dark")),
            (Theme::Classic, tr!("theme-classic")),
            (Theme::HighContrast, tr!("theme-high-contrast")),
        ];
        if let Some(theme) = labelled(ui, &tr!("theme"), |ui, label| {
            widgets::drop_down(ui, label, &themes, before.theme)
        }) {
            session.change_settings(move |settings| settings.theme = theme);
        }
        self.language(ui, session);
        let scales = Settings::SCALES.map(|scale| (scale, text::percent(f64::from(scale) / 100.0)));
        if let Some(scale) = labelled(ui, &tr!("scale"), |ui, label| {
            widgets::drop_down(ui, label, &scales, before.scale)
        }) {
            session.change_settings(move |settings| settings.scale = scale);
        }
        let reduced = !before.animations;
        if switch_row(ui, &tr!("reduced-motion"), None, reduced) {
            session.change_settings(move |settings| settings.animations = reduced);
        }
    }

    fn language(&self, ui: &mut Ui, session: &mut Session) {
        let stored = session.settings().language.as_deref().and_then(|tag| tag.parse().ok());
        let own = self.languages.iter().map(|(tag, name)| (Some(tag), name.clone()));
        let options: Vec<_> = [(None, tr!("language-system"))].into_iter().chain(own).collect();
        let current =
            self.languages.iter().map(|(tag, _)| tag).find(|&tag| Some(tag) == stored.as_ref());
        if let Some(chosen) = labelled(ui, &tr!("language"), |ui, label| {
            widgets::drop_down(ui, label, &options, current)
        }) {
            session.set_language(chosen.cloned());
            ui.send_viewport_cmd(egui::ViewportCommand::Title(tr!("app-name")));
            ui.request_repaint();
        }
    }
}

fn input(ui: &mut Ui, session: &mut Session) {
    type Setting = fn(&mut Settings) -> &mut bool;
    let switches: [(_, _, Setting); 3] = [
        (tr!("left-click-chords"), tr!("left-click-chords-detail"), |settings| {
            &mut settings.left_click_chords
        }),
        (tr!("swapped-buttons"), tr!("swapped-buttons-detail"), |settings| {
            &mut settings.swapped_buttons
        }),
        (tr!("flag-toggle"), tr!("flag-toggle-detail"), |settings| &mut settings.flag_toggle),
    ];
    for (label, detail, setting) in switches {
        let on = *setting(&mut session.settings().clone());
        if switch_row(ui, &label, Some(&detail), on) {
            session.change_settings(move |settings| *setting(settings) = !on);
        }
    }
}

fn rules(ui: &mut Ui, session: &mut Session) {
    let rules = session.rules();
    let first_clicks =
        [(FirstClick::Area, tr!("first-click-area")), (FirstClick::Safe, tr!("first-click-safe"))];
    let chosen = labelled(ui, &tr!("first-click"), |ui, label| {
        widgets::choice(ui, label, &first_clicks, rules.first_click)
    });
    if let Some(first_click) = chosen {
        session.change_rules(Rules { first_click, ..rules });
    }
    let questions = rules.question_marks == QuestionMarks::On;
    if switch_row(ui, &tr!("question-marks"), Some(&tr!("question-marks-detail")), questions) {
        let question_marks = if questions { QuestionMarks::Off } else { QuestionMarks::On };
        session.change_rules(Rules { question_marks, ..rules });
    }
    if switch_row(ui, &tr!("win-by-flags"), Some(&tr!("win-by-flags-detail")), rules.win_by_flags) {
        session.change_rules(Rules { win_by_flags: !rules.win_by_flags, ..rules });
    }
    if session.rules() != session.live().game().setup().rules {
        ui.add(widgets::text(tr!("rules-next-game"), regular(13.0), Palette::of(ui).accent).wrap());
    }
}

/// A label at the left and its control at the right.
fn labelled<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui, &str) -> R) -> R {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| control(ui, label)).inner
    });
    row.inner
}
