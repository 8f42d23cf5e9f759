use egui::{Ui, vec2};

use super::row::{self, Row};
use crate::gui::command::Command;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets::{self, Button, table_picker};
use crate::session::Session;
use crate::store::{Flags, GameId, Measure, Name, Score, Table, View, least_bbbv};
use crate::text::{self, tr};

pub struct Scores {
    table: Table,
    /// `None` is the plain table of the ten best times.
    view: Option<View>,
    /// The win whose row is highlighted and whose name can be edited.
    latest: Option<GameId>,
    typed_name: Option<String>,
    asking_to_clear: bool,
    /// Why the stored times cannot be shown.
    error: Option<String>,
}

impl Scores {
    /// Opens on the record that the game has just set, if it is not among the best times.
    pub fn new(session: &Session, latest: Option<GameId>, error: Option<String>) -> Self {
        let record = session.new_records().first().copied().filter(|_| session.place().is_none());
        let (table, view) = (session.live().table(), record.map(|record| record.view));
        Self { table, view, latest, typed_name: None, asking_to_clear: false, error }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        if let Some(error) = &self.error {
            widgets::paragraph(ui, error, 13.5, Palette::of(ui).warning);
            return;
        }
        let (before, leaderboard) = (self.table, session.profile.leaderboard());
        self.controls(ui, session);
        self.asking_to_clear &= self.table == before;
        ui.add_space(4.0);
        if leaderboard.kept(self.table).is_empty() {
            if self.table != before {
                widgets::speech::say(ui, tr!("scores-empty"));
            }
            return widgets::empty_state(ui, tr!("scores-empty"), tr!("scores-empty-detail"));
        }
        let view = self.view.unwrap_or_default();
        let scores = leaderboard.view(self.table, view);
        if scores.is_empty() {
            widgets::empty_state(ui, tr!("records-empty"), tr!("records-empty-detail"));
        } else {
            let best = text::game_time(scores[0].time_ms, scores[0].paused);
            widgets::speech::narrate(ui, tr!("scores-gist", count = scores.len(), time = best));
            ui.scope(|ui| self.rows(ui, session, &scores, commands));
        }
        if scores.iter().any(|score| score.paused) {
            ui.horizontal(|ui| {
                widgets::pause_mark(ui);
                widgets::note(ui, tr!("paused-explained"));
            });
        }
        match least_bbbv(self.table) {
            _ if !view.competition => {}
            0 => _ = widgets::note(ui, tr!("records-competition-detail")),
            least => _ = widgets::note(ui, tr!("records-competition-floor", bbbv = least)),
        }
        self.clearing(ui, commands);
    }

    fn controls(&mut self, ui: &mut Ui, session: &Session) {
        let leaderboard = session.profile.leaderboard();
        let known = leaderboard.tables().into_iter().chain([session.live().table()]);
        let customs = table_picker::levels(ui, &mut self.table, known);
        ui.horizontal_wrapped(|ui| {
            table_picker::mode_or_custom(ui, &mut self.table, customs);
            if self.view.is_none() && leaderboard.kept(self.table).is_empty() {
                return;
            }
            let label =
                if self.view.is_some() { tr!("records-fewer") } else { tr!("records-more") };
            let button = Button::quiet(label);
            ui.add_space((ui.available_size_before_wrap().x - button.width(ui) - 1.0).max(0.0));
            if ui.add(button).clicked() {
                self.view = self.view.xor(Some(View::default()));
            }
        });
        let Some(View { measure, flags, competition }) = &mut self.view else { return };
        let measures = Measure::ALL.map(|measure| (measure, text::measure(measure)));
        *measure =
            widgets::choice(ui, &tr!("records-measure"), &measures, *measure).unwrap_or(*measure);
        ui.horizontal_wrapped(|ui| {
            let options = Flags::ALL.map(|flags| (flags, text::flags(flags)));
            *flags =
                widgets::drop_down(ui, &tr!("flags-filter"), &options, *flags).unwrap_or(*flags);
            widgets::chip(ui, &tr!("records-competition"), competition);
        });
    }

    fn rows(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        scores: &[&Score],
        commands: &mut Vec<Command>,
    ) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let measure = self.view.map(|view| view.measure);
        measure.into_iter().for_each(|measure| row::headings(ui, measure));
        // Rows just out of sight are there too, for Tab to go on to.
        let near = ui.clip_rect().expand(10.0 * row::HEIGHT);
        for (index, &score) in scores.iter().enumerate() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row::HEIGHT));
            let is_latest = self.latest == Some(score.game);
            if !is_latest && !near.intersects(rect) {
                continue;
            }
            if is_latest && self.typed_name.is_none() && measure.is_some() {
                ui.scroll_to_rect(rect, None);
            }
            let has_replay =
                !score.origin.is_own() || session.profile.replay_path(score.game).is_some();
            let row = Row { rect, index, score, measure, is_latest, has_replay };
            let is_watched = row.show(ui, |ui| {
                if is_latest {
                    return commands.extend(self.name_field(ui, session, score));
                }
                let name = text::player(&score.name);
                let name = widgets::text(name, regular(14.0), Palette::of(ui).text);
                widgets::speech::hide(&ui.add(name.truncate()));
            });
            commands.extend(is_watched.then_some(Command::Watch(score.game)));
        }
    }

    fn name_field(&mut self, ui: &mut Ui, session: &Session, score: &Score) -> Option<Command> {
        let first_frame = self.typed_name.is_none();
        let typed = self.typed_name.get_or_insert_with(|| score.name.as_str().to_owned());
        let (label, width) = (tr!("player-name"), ui.available_width());
        let field = widgets::text_field(ui, &label, typed, "", width, Name::MAX_CHARS);
        if first_frame && session.profile.settings().name.is_none() {
            field.request_focus();
            widgets::select_all(&field, typed);
        }
        if widgets::was_entered(&field) {
            ui.close();
        }
        Name::new(typed)
            .filter(|_| field.changed())
            .map(|name| Command::RenameScore(score.game, name))
    }

    fn clearing(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if self.asking_to_clear {
            let question = tr!("clear-question", board = text::table(self.table));
            ui.label(&question);
            widgets::speech::narrate(ui, question);
        }
        ui.horizontal(|ui| {
            if !self.asking_to_clear {
                self.asking_to_clear = ui.add(Button::quiet(tr!("clear-ask"))).clicked();
                return;
            }
            // The harmless answer comes first, under a pointer that clicks twice.
            let keep = ui.add(Button::plain(tr!("clear-keep")));
            keep.scroll_to_me(None);
            if widgets::focus::is_unclaimed(ui) {
                keep.request_focus();
            }
            let clear = ui.add(Button::danger(tr!("clear-confirm"))).clicked();
            commands.extend(clear.then_some(Command::ClearScores(self.table)));
            self.asking_to_clear = !clear && !keep.clicked();
        });
    }
}
