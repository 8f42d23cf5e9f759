use egui::{Align, Layout, Ui, vec2};

use crate::gui::command::Command;
use crate::gui::theme::{Palette, semibold};
use crate::gui::widgets::{self, Button, Icon, speech};
use crate::store::{MOST_UNFINISHED, Unfinished};
use crate::text::{self, FIGURE_GAP, tr};

pub struct UnfinishedGames {
    games: Vec<Unfinished>,
    /// The row whose game is deleted if the player says so again.
    asking: Option<usize>,
}

impl UnfinishedGames {
    pub fn new(games: Vec<Unfinished>) -> Self {
        Self { games, asking: None }
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if self.games.is_empty() {
            return widgets::empty_state(ui, tr!("unfinished-none"), tr!("unfinished-none-detail"));
        }
        widgets::note(ui, tr!("unfinished-detail", count = MOST_UNFINISHED));
        let mut deleted = None;
        for (place, game) in self.games.iter().enumerate() {
            ui.separator();
            ui.push_id(game.game, |ui| {
                let is_asked = row(ui, game, commands);
                if is_asked {
                    self.asking = Some(place);
                }
                if self.asking == Some(place)
                    && let Some(deletes) = ask(ui, game, is_asked)
                {
                    (self.asking, deleted) = (None, deletes.then_some(place));
                }
            });
        }
        if let Some(place) = deleted {
            speech::say(ui, tr!("unfinished-deleted"));
            commands.push(Command::DeleteUnfinished(self.games.remove(place)));
        }
    }
}

/// Returns whether the player asked to delete it.
fn row(ui: &mut Ui, game: &Unfinished, commands: &mut Vec<Command>) -> bool {
    let title = match game.day {
        Some(day) => {
            tr!("daily-of", date = text::day(day))
        }
        None => text::table(game.table),
    };
    let cleared = tr!("unfinished-cleared", percent = text::percent(game.cleared));
    let left = game.left.as_ref().filter(|_| game.day.is_none()).map(|&(date, _)| text::date(date));
    let level = game.day.map(|_| text::board(game.table.spec));
    let figures: Vec<_> =
        level.into_iter().chain([cleared, text::clock(game.time_ms)]).chain(left).collect();
    let name = |action| [&[action, title.clone()], &figures[..]].concat().join(&tr!("list-comma"));
    let size = vec2(ui.available_width(), 38.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if ui.add(Button::plain(tr!("resume"))).accessible_name(name(tr!("resume"))).clicked() {
            commands.push(Command::Resume(game.clone()));
            ui.close();
        }
        let delete = widgets::icon_button(ui, Icon::Bin, tr!("unfinished-delete"))
            .accessible_name(name(tr!("unfinished-delete")));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(widgets::text(&title, semibold(14.0), Palette::of(ui).text).wrap());
            widgets::note(ui, figures.join(FIGURE_GAP));
        });
        delete.clicked()
    });
    row.inner
}

/// Returns whether to delete it, once that is answered.
fn ask(ui: &mut Ui, game: &Unfinished, is_new: bool) -> Option<bool> {
    let daily = game.day.map(|_| tr!("daily-not-first"));
    let question = text::paragraph([tr!("unfinished-question")].into_iter().chain(daily));
    widgets::paragraph(ui, &question, 13.0, Palette::of(ui).text);
    speech::narrate(ui, question);
    let answers = ui.horizontal(|ui| {
        let keep = ui.add(Button::plain(tr!("take-back-keep")));
        if is_new {
            keep.request_focus();
            keep.scroll_to_me(None);
        }
        let deletes = ui.add(Button::danger(tr!("unfinished-delete"))).clicked();
        (deletes || keep.clicked()).then_some(deletes)
    });
    answers.inner
}
