//! What opens above the board, one at a time: a file for each.

mod custom_board;
mod frame;
mod help;
mod scores;
mod settings;

use egui::Context;

use self::custom_board::CustomBoard;
use self::scores::Scores;
use self::settings::SettingsForm;
use super::look::{Palette, regular};
use super::widgets;
use crate::live::Session;
use crate::store::{GameId, Notice};
use crate::text::{self, tr};

pub enum Dialog {
    CustomBoard(CustomBoard),
    Settings(SettingsForm),
    Scores(Scores),
    Help,
    Notices(Vec<String>),
}

impl Dialog {
    pub fn custom_board(session: &Session) -> Self {
        Self::CustomBoard(CustomBoard::new(session).focused())
    }

    pub fn settings(session: &Session) -> Self {
        Self::Settings(SettingsForm::new(session))
    }

    pub fn scores(session: &mut Session, latest: Option<GameId>) -> Self {
        let trouble = session.reload_leaderboard().err().map(|trouble| text::trouble(&trouble));
        Self::Scores(Scores::new(session.live().table(), latest, trouble))
    }

    pub fn notices(notices: &[Notice]) -> Self {
        Self::Notices(notices.iter().map(text::notice).collect())
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, session: &mut Session) -> bool {
        match self {
            Self::CustomBoard(form) => {
                frame::show(ctx, tr!("custom-board"), 340.0, |ui| form.show(ui, session))
            }
            Self::Settings(form) => {
                frame::show(ctx, tr!("settings"), 400.0, |ui| form.show(ui, session))
            }
            Self::Scores(scores) => {
                frame::show(ctx, tr!("best-times"), 440.0, |ui| scores.show(ui, session))
            }
            Self::Help => frame::show(ctx, tr!("how-to-play"), 460.0, help::show),
            Self::Notices(notices) => frame::show(ctx, tr!("saved-data"), 440.0, |ui| {
                for notice in notices.iter() {
                    ui.add(
                        widgets::text(notice, regular(13.5), Palette::of(ui).text)
                            .wrap()
                            .selectable(true),
                    );
                }
            }),
        }
    }
}
