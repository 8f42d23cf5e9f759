//! The top of the review: the way back, the title, the panel's switch, the star and the export.

use egui::{Rect, Ui};

use crate::formats::Format;
use crate::gui::bindings;
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::screens::header;
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, Icon};
use crate::replay::Replay;
use crate::store::GameId;
use crate::text::{self, tr};

pub struct TopBar<'a> {
    pub replay: &'a Replay,
    pub kept: Option<(GameId, bool)>,
    pub narrow: bool,
    pub has_panel: bool,
}

impl TopBar<'_> {
    pub fn show(self, ui: &mut Ui, rect: Rect, back: String, commands: &mut Vec<Command>) {
        let Self { replay, kept, narrow, has_panel } = self;
        let export = Button::quiet(tr!("export"));
        let summary = (!narrow).then(|| Button::quiet(tr!("summary")));
        let width = summary.as_ref().map_or(CONTROL_HEIGHT, |summary| summary.width(ui))
            + export.width(ui)
            + kept.map_or(0.0, |_| CONTROL_HEIGHT);
        let game = text::replay_title(replay);
        let title = if narrow { game } else { tr!("review-title", game = game) };
        let went_back = header::show(ui, rect, back, title, width, |ui| {
            let toggle = match summary {
                Some(summary) => ui.add(summary),
                None => widgets::icon_button(ui, Icon::List, tr!("summary")),
            };
            ui.accesskit_node_builder(toggle.id, |node| node.set_toggled(has_panel.into()));
            commands.extend(toggle.clicked().then_some(Command::Review(ReviewCommand::Summary)));
            if let Some((id, filled)) = kept {
                let star = widgets::icon_button(ui, Icon::Star { filled }, tr!("star"));
                ui.accesskit_node_builder(star.id, |node| node.set_toggled(filled.into()));
                commands.extend(star.clicked().then_some(Command::Star(id, !filled)));
            }
            let formats = [
                (Format::Ron, tr!("export-ron")),
                (Format::Evf, tr!("export-evf")),
                (Format::Mbf, tr!("export-mbf")),
            ];
            let lines =
                formats.clone().map(|(format, name)| (name, format.extension().to_uppercase()));
            let button = ui.add(export);
            let key = bindings::key_for(ui, |command| matches!(command, Command::Analyse));
            let analyse = (tr!("analysis-from-review"), key.unwrap_or_default());
            let all = lines.iter().chain([&analyse]).cloned();
            widgets::menu(ui, &button, &tr!("export"), all, |ui| {
                let item = widgets::menu_item(ui, &analyse.0, &analyse.1);
                commands.extend(item.clicked().then_some(Command::Analyse));
                for ((format, _), (name, extension)) in formats.into_iter().zip(&lines) {
                    if widgets::menu_item(ui, name, extension).clicked() {
                        commands.push(Command::Export(replay.clone().into(), format));
                    }
                }
            });
        });
        commands.extend(went_back.then_some(Command::Back));
    }
}
