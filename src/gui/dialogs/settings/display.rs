use egui::Ui;

use super::rows;
use crate::gui::command::Command;
use crate::gui::widgets;
use crate::session::Session;
use crate::store::{ReducedMotion, Settings, Theme};
use crate::text::{self, LanguageTag, tr};

pub struct DisplayPage {
    languages: Vec<(LanguageTag, String)>,
}

impl DisplayPage {
    pub fn new() -> Self {
        Self { languages: text::languages() }
    }

    pub fn show(&self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let themes = [
            (Theme::System, tr!("theme-system")),
            (Theme::Light, tr!("theme-light")),
            (Theme::Dark, tr!("theme-dark")),
            (Theme::Classic, tr!("theme-classic")),
            (Theme::HighContrast, tr!("theme-high-contrast")),
        ];
        let words = [tr!("theme"), tr!("theme-detail")];
        commands.extend(rows::drop_down(ui, session, words, &themes, |all| &mut all.theme));
        commands.extend(self.language(ui, session));
        let scales = Settings::SCALES.map(|scale| (scale, text::percent(f64::from(scale) / 100.0)));
        let words = [tr!("scale"), tr!("scale-detail")];
        commands.extend(rows::drop_down(ui, session, words, &scales, |all| &mut all.scale));
        let sizes = Settings::CELL_SIZES.map(|it| (Some(it), tr!("cell-size-pixels", count = it)));
        let sizes: Vec<_> = [(None, tr!("cell-size-fill"))].into_iter().chain(sizes).collect();
        let words = [tr!("cell-size"), tr!("cell-size-detail")];
        commands.extend(rows::drop_down(ui, session, words, &sizes, |all| &mut all.cell_size));
        let words = [tr!("counters"), tr!("counters-detail")];
        commands.extend(rows::switch(ui, session, words, |all| &mut all.counters));
        let motions = [
            (ReducedMotion::System, tr!("reduced-motion-system")),
            (ReducedMotion::On, tr!("reduced-motion-on")),
            (ReducedMotion::Off, tr!("reduced-motion-off")),
        ];
        let words = [tr!("reduced-motion"), tr!("reduced-motion-detail")];
        commands
            .extend(rows::drop_down(ui, session, words, &motions, |all| &mut all.reduced_motion));
    }

    fn language(&self, ui: &mut Ui, session: &Session) -> Option<Command> {
        let stored =
            session.profile.settings().language.as_deref().and_then(|tag| tag.parse().ok());
        let own = self.languages.iter().map(|(tag, name)| (Some(tag), name.clone()));
        let options: Vec<_> = [(None, tr!("language-system"))].into_iter().chain(own).collect();
        let current =
            self.languages.iter().map(|(tag, _)| tag).find(|&tag| Some(tag) == stored.as_ref());
        let chosen = rows::labelled(ui, [tr!("language"), tr!("language-detail")], |ui, label| {
            widgets::drop_down(ui, label, &options, current)
        });
        chosen.map(|tag| Command::Language(tag.cloned()))
    }
}
