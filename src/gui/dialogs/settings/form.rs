use egui::Ui;

use super::display::DisplayPage;
use super::game::GamePage;
use super::{assists, controls, sound};
use crate::gui::command::Command;
use crate::gui::widgets;
use crate::session::Session;
use crate::text::tr;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Game,
    Assists,
    Controls,
    Display,
    Sound,
}

pub struct SettingsForm {
    page: Page,
    game: GamePage,
    display: DisplayPage,
}

impl SettingsForm {
    pub fn new(session: &Session) -> Self {
        Self { page: Page::Game, game: GamePage::new(session), display: DisplayPage::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let pages = [
            (Page::Game, tr!("settings-game")),
            (Page::Assists, tr!("settings-assists")),
            (Page::Controls, tr!("settings-controls")),
            (Page::Display, tr!("settings-display")),
            (Page::Sound, tr!("settings-sound")),
        ];
        self.page = widgets::page_tabs(ui, &tr!("settings"), &pages, self.page);
        ui.push_id(self.page as u8, |ui| match self.page {
            Page::Game => self.game.show(ui, session, commands),
            Page::Assists => assists::show(ui, session, commands),
            Page::Sound => sound::show(ui, session, commands),
            Page::Controls => controls::show(ui, session, commands),
            Page::Display => self.display.show(ui, session, commands),
        });
    }
}
