use egui::{Align, Layout, Ui, vec2};

use super::custom_board::CustomBoard;
use crate::game::{FirstClick, QuestionMarks, Rules};
use crate::gui::command::Command;
use crate::gui::theme::Palette;
use crate::gui::widgets::table_picker::level_options;
use crate::gui::widgets::{self, CONTROL_HEIGHT, heading, switch_row};
use crate::session::Session;
use crate::store::{Name, ReducedMotion, Settings, Table, Theme};
use crate::text::{self, LanguageTag, tr};

pub struct SettingsForm {
    /// Present while "Custom" is the chosen level.
    custom: Option<CustomBoard>,
    name: String,
    languages: Vec<(LanguageTag, String)>,
}

impl SettingsForm {
    pub fn new(session: &Session) -> Self {
        let is_custom = session.live().table().spec.level().is_none();
        Self {
            custom: is_custom.then(|| CustomBoard::new(session)),
            name: session.profile.settings().name.as_ref().map_or("", Name::as_str).to_owned(),
            languages: text::languages(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        heading(ui, tr!("new-game"));
        self.board(ui, session, commands);
        heading(ui, tr!("settings-rules"));
        rules(ui, session, commands);
        heading(ui, tr!("settings-you"));
        self.preferences(ui, session, commands);
        heading(ui, tr!("settings-input"));
        input(ui, session, commands);
    }

    fn board(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let table = session.live().table();
        let level = table.spec.level().filter(|_| self.custom.is_none());
        match widgets::choice(ui, &tr!("level"), &level_options(tr!("level-custom")), level) {
            Some(Some(level)) => {
                self.custom = None;
                if level.spec() != table.spec {
                    commands.push(Command::Choose(Table { spec: level.spec(), ..table }));
                }
            }
            Some(None) => self.custom = Some(CustomBoard::new(session).focused()),
            None => {}
        }
        if let Some(custom) = &mut self.custom {
            custom.show(ui, session, commands);
        }
    }

    fn preferences(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let before = session.profile.settings();
        labelled(ui, &tr!("player-name"), |ui, label| {
            let width = ui.available_width().min(200.0);
            let (hint, most) = (tr!("default-name"), Name::MAX_CHARS);
            if widgets::text_field(ui, label, &mut self.name, &hint, width, most).changed() {
                let name = Name::new(&self.name);
                commands
                    .push(Command::change_settings(move |settings| settings.name = name.clone()));
            }
        });
        let themes = [
            (Theme::System, tr!("theme-system")),
            (Theme::Light, tr!("theme-light")),
            (Theme::Dark, tr!("theme-dark")),
            (Theme::Classic, tr!("theme-classic")),
            (Theme::HighContrast, tr!("theme-high-contrast")),
        ];
        if let Some(theme) = drop_down(ui, &tr!("theme"), &themes, before.theme) {
            commands.push(Command::change_settings(move |settings| settings.theme = theme));
        }
        self.language(ui, session, commands);
        let scales = Settings::SCALES.map(|scale| (scale, text::percent(f64::from(scale) / 100.0)));
        if let Some(scale) = drop_down(ui, &tr!("scale"), &scales, before.scale) {
            commands.push(Command::change_settings(move |settings| settings.scale = scale));
        }
        let motions = [
            (ReducedMotion::System, tr!("reduced-motion-system")),
            (ReducedMotion::On, tr!("reduced-motion-on")),
            (ReducedMotion::Off, tr!("reduced-motion-off")),
        ];
        if let Some(reduced) =
            drop_down(ui, &tr!("reduced-motion"), &motions, before.reduced_motion)
        {
            commands
                .push(Command::change_settings(move |settings| settings.reduced_motion = reduced));
        }
    }

    fn language(&self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let stored =
            session.profile.settings().language.as_deref().and_then(|tag| tag.parse().ok());
        let own = self.languages.iter().map(|(tag, name)| (Some(tag), name.clone()));
        let options: Vec<_> = [(None, tr!("language-system"))].into_iter().chain(own).collect();
        let current =
            self.languages.iter().map(|(tag, _)| tag).find(|&tag| Some(tag) == stored.as_ref());
        let chosen = drop_down(ui, &tr!("language"), &options, current);
        commands.extend(chosen.map(|tag| Command::Language(tag.cloned())));
    }
}

fn input(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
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
        let on = *setting(&mut session.profile.settings().clone());
        if switch_row(ui, &label, Some(&detail), on) {
            commands.push(Command::change_settings(move |settings| *setting(settings) = !on));
        }
    }
}

fn rules(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let rules = session.rules();
    let mut change = |rules| commands.push(Command::ChangeRules(rules));
    let first_clicks =
        [(FirstClick::Area, tr!("first-click-area")), (FirstClick::Safe, tr!("first-click-safe"))];
    let chosen = labelled(ui, &tr!("first-click"), |ui, label| {
        widgets::choice(ui, label, &first_clicks, rules.first_click)
    });
    if let Some(first_click) = chosen {
        change(Rules { first_click, ..rules });
    }
    let questions = rules.question_marks == QuestionMarks::On;
    if switch_row(ui, &tr!("question-marks"), Some(&tr!("question-marks-detail")), questions) {
        let question_marks = if questions { QuestionMarks::Off } else { QuestionMarks::On };
        change(Rules { question_marks, ..rules });
    }
    if switch_row(ui, &tr!("win-by-flags"), Some(&tr!("win-by-flags-detail")), rules.win_by_flags) {
        change(Rules { win_by_flags: !rules.win_by_flags, ..rules });
    }
    if session.rules() != session.live().game().setup().rules {
        widgets::paragraph(ui, tr!("rules-next-game"), 13.0, Palette::of(ui).accent);
    }
}

fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    all: &[(T, String)],
    now: T,
) -> Option<T> {
    labelled(ui, label, |ui, label| widgets::drop_down(ui, label, all, now))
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
