//! What opens above the board, one at a time: a file for each.

mod custom_board;
mod daily;
mod frame;
mod help;
mod scores;
mod settings;
mod share;
mod start_row;

use std::collections::HashSet;

use egui::{Context, Id, vec2};

use self::custom_board::CustomBoard;
use self::daily::Daily;
use self::scores::Scores;
use self::settings::SettingsForm;
use self::share::Share;
use super::command::Command;
use super::look::{Palette, regular};
use super::widgets;
use crate::session::Session;
use crate::store::{GameId, Notice};
use crate::text::{self, tr};

pub enum Dialog {
    CustomBoard(CustomBoard),
    Settings(SettingsForm),
    Scores(Scores),
    Daily(Daily),
    Share(Share),
    Help,
    Message { title: String, paragraphs: Vec<String> },
}

impl Dialog {
    pub fn custom_board(session: &Session) -> Self {
        Self::CustomBoard(CustomBoard::new(session).focused())
    }

    pub fn settings(session: &Session) -> Self {
        Self::Settings(SettingsForm::new(session))
    }

    pub fn scores(session: &mut Session, latest: Option<GameId>) -> Self {
        let error = session.reload_leaderboard().err().map(|error| text::store_error(&error));
        Self::Scores(Scores::new(session.live().table(), latest, error))
    }

    pub fn daily(session: &mut Session) -> Self {
        Self::Daily(Daily::new(session))
    }

    pub fn share(session: &Session) -> Self {
        Self::Share(Share::new(session))
    }

    pub fn notices(notices: &[Notice]) -> Self {
        let mut seen = HashSet::new();
        let paragraphs =
            notices.iter().map(text::notice).filter(|words| seen.insert(words.clone()));
        Self::Message { title: tr!("saved-data"), paragraphs: paragraphs.collect() }
    }

    pub fn message(title: String, words: String) -> Self {
        Self::Message { title, paragraphs: vec![words] }
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        commands: &mut Vec<Command>,
    ) -> bool {
        let (title, width) = match self {
            Self::CustomBoard(_) => (tr!("custom-board"), 340.0),
            Self::Settings(_) => (tr!("settings"), 420.0),
            Self::Scores(_) => (tr!("scores"), 470.0),
            Self::Daily(_) => (tr!("daily"), 420.0),
            Self::Share(_) => (tr!("share"), 420.0),
            Self::Help => (tr!("how-to-play"), 460.0),
            Self::Message { title, .. } => (title.clone(), 440.0),
        };
        // Not by its title, which changes with the language.
        let id = Id::unique(std::mem::discriminant(self));
        let height = if matches!(self, Self::Settings(_) | Self::Help) { 700.0 } else { 620.0 };
        frame::show(ctx, id, title, vec2(width, height), |ui| match self {
            Self::CustomBoard(form) => form.show(ui, session),
            Self::Settings(form) => form.show(ui, session),
            Self::Scores(scores) => scores.show(ui, session, commands),
            Self::Daily(daily) => daily.show(ui, session),
            Self::Share(share) => share.show(ui, session),
            Self::Help => help::show(ui),
            Self::Message { paragraphs, .. } => {
                for words in paragraphs.iter() {
                    ui.add(
                        widgets::text(words, regular(13.5), Palette::of(ui).text)
                            .wrap()
                            .selectable(true),
                    );
                }
            }
        })
    }
}
