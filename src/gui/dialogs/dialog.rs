use std::collections::HashSet;

use egui::{Context, Id, vec2};

use super::import::ImportForm;
use super::{
    CustomBoard, Daily, Keys, Offer, Scores, SettingsForm, Share, UnfinishedGames, counters, help,
    modal, unsaved,
};
use crate::gui::command::Command;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets;
use crate::session::Session;
use crate::store::Notice;
use crate::text::{self, tr};

pub enum Dialog {
    CustomBoard(CustomBoard),
    Settings(SettingsForm),
    Keys(Keys),
    Counters,
    Figures,
    Scores(Scores),
    Daily(Daily),
    Share(Share),
    Offer(Offer),
    Help,
    Unfinished(UnfinishedGames),
    Import(ImportForm),
    Unsaved,
    Message { title: String, paragraphs: Vec<String> },
}

impl Dialog {
    pub fn notices(notices: &[Notice]) -> Self {
        let mut seen = HashSet::new();
        let paragraphs =
            notices.iter().map(text::notice).filter(|words| seen.insert(words.clone()));
        Self::Message { title: tr!("saved-data"), paragraphs: paragraphs.collect() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, session: &Session, commands: &mut Vec<Command>) -> bool {
        let (title, width) = match self {
            Self::CustomBoard(_) => (tr!("custom-board"), 340.0),
            Self::Settings(_) => (tr!("settings"), 420.0),
            Self::Counters => (tr!("counters"), 300.0),
            Self::Figures => (tr!("counters-figures"), 420.0),
            Self::Keys(_) => (tr!("keys"), 420.0),
            Self::Scores(_) => (tr!("scores"), 470.0),
            Self::Daily(_) => (tr!("daily"), 380.0),
            Self::Share(_) => (tr!("share"), 420.0),
            Self::Offer(_) => (tr!("offer"), 380.0),
            Self::Help => (tr!("how-to-play"), 460.0),
            Self::Unfinished(_) => (tr!("unfinished"), 420.0),
            Self::Import(_) => (tr!("import"), 440.0),
            Self::Unsaved => (tr!("unsaved"), 420.0),
            Self::Message { title, .. } => (title.clone(), 440.0),
        };
        // Not by its title, which changes with the language.
        let id = Id::unique(std::mem::discriminant(self));
        let height = if matches!(self, Self::Settings(_) | Self::Help) { 700.0 } else { 620.0 };
        modal::show(ctx, id, title, vec2(width, height), |ui| match self {
            Self::CustomBoard(form) => form.show(ui, session, commands),
            Self::Settings(form) => form.show(ui, session, commands),
            Self::Counters => counters::show(ui, session, commands),
            Self::Figures => counters::choose(ui, session, commands),
            Self::Keys(keys) => keys.show(ui, session, commands),
            Self::Scores(scores) => scores.show(ui, session, commands),
            Self::Daily(daily) => daily.show(ui, commands),
            Self::Share(share) => share.show(ui, session, commands),
            Self::Offer(offer) => offer.show(ui, commands),
            Self::Help => help::show(ui, commands),
            Self::Unfinished(games) => games.show(ui, commands),
            Self::Import(form) => form.show(ui, &session.importing, commands),
            Self::Unsaved => unsaved::show(ui, commands),
            Self::Message { paragraphs, .. } => {
                for words in paragraphs.iter() {
                    let label = widgets::text(words, regular(13.5), Palette::of(ui).text);
                    ui.add(label.wrap().selectable(true));
                }
            }
        })
    }
}
