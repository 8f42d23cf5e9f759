use egui::{Align, Layout, Rect, Sense, Ui, vec2};

use crate::gui::command::Command;
use crate::gui::theme::{Palette, regular, semibold};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, Icon, RADIUS, table_picker};
use crate::session::Session;
use crate::store::{GameId, Name, Score, Table};
use crate::text::{self, tr};

const ROW_HEIGHT: f32 = 36.0;

pub struct Scores {
    table: Table,
    /// The win whose row is highlighted and whose name can be edited.
    latest: Option<GameId>,
    typed_name: Option<String>,
    asking_to_clear: bool,
    /// Why the stored times cannot be shown.
    error: Option<String>,
}

impl Scores {
    pub fn new(table: Table, latest: Option<GameId>, error: Option<String>) -> Self {
        Self { table, latest, typed_name: None, asking_to_clear: false, error }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        if let Some(error) = &self.error {
            widgets::paragraph(ui, error, 13.5, Palette::of(ui).warning);
            return;
        }
        let before = self.table;
        let known =
            session.profile.leaderboard().tables().into_iter().chain([session.live().table()]);
        table_picker::show(ui, &mut self.table, known);
        self.asking_to_clear &= self.table == before;
        ui.add_space(4.0);
        let scores = session.profile.leaderboard().scores(self.table);
        if scores.is_empty() {
            return widgets::empty_state(ui, tr!("scores-empty"), tr!("scores-empty-detail"));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (score, place) in scores.iter().zip(1..) {
                commands.extend(self.row(ui, session, place, score));
            }
        });
        if scores.iter().any(|score| score.paused) {
            ui.horizontal(|ui| {
                widgets::pause_mark(ui);
                widgets::note(ui, tr!("paused-explained"));
            });
        }
        self.clearing(ui, commands);
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        place: u32,
        score: &Score,
    ) -> Option<Command> {
        let palette = Palette::of(ui);
        let kept = !score.origin.is_own() || session.profile.replay_path(score.game).is_some();
        // The whole row is for the pointer. Keys and screen readers have its button.
        let sense = if kept { Sense::CLICK } else { Sense::hover() };
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
        row.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::ListItem, true, place.to_string())
        });
        if kept {
            ui.painter().rect_filled(rect, RADIUS, palette.touched(palette.card, &row));
        }
        let is_latest = self.latest == Some(score.game);
        if is_latest {
            let fill = palette.card.lerp_to_gamma(palette.accent, 0.14);
            ui.painter().rect_filled(rect, RADIUS, fill);
        } else if place > 1 {
            ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.line));
        }
        let date_width = if rect.width() < 400.0 { 0.0 } else { 104.0 };
        let (rect, watch_rect) = rect.split_left_right_at_x(rect.right() - CONTROL_HEIGHT);
        let (place_rect, rest) =
            rect.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(rect.left() + 28.0);
        let (rest, date_rect) = rest.split_left_right_at_x(rest.right() - date_width);
        let (name_rect, time_rect) =
            rest.split_left_right_at_x(rest.right() - if score.paused { 108.0 } else { 92.0 });
        let mut column = |name: &str, rect: Rect, layout| {
            widgets::region(ui, &format!("{name} {place}"), rect, layout)
        };
        let (from_left, from_right) =
            (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));

        let number = widgets::text(place.to_string(), semibold(13.0), palette.quiet);
        column("place", place_rect, from_right).add(number);
        let mut renamed = None;
        if is_latest {
            let ui = &mut column("name", name_rect.with_min_x(name_rect.left() + 6.0), from_left);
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
            renamed = Name::new(typed).filter(|_| field.changed());
        } else {
            let name =
                widgets::text(text::printable(score.name.as_str()), regular(14.0), palette.text)
                    .truncate();
            column("name", name_rect.with_min_x(name_rect.left() + 15.0), from_left).add(name);
        }
        let time = widgets::text(text::exact_time(score.time_ms), semibold(14.0), palette.text);
        let time_column = &mut column("time", time_rect, from_right);
        let time = time_column.add(time);
        if score.paused {
            time_column.spacing_mut().item_spacing.x = 4.0;
            widgets::pause_mark(time_column);
        }
        if date_width > 0.0 {
            let date = widgets::text(text::date(score.date), regular(12.5), palette.quiet);
            column("date", date_rect, from_right).add(date);
        } else {
            widgets::tooltip(&time, || text::date(score.date));
        }
        let name = || tr!("watch", game = text::game_time(score.time_ms, score.paused));
        let mut button = || {
            widgets::icon_button(&mut column("watch", watch_rect, from_left), Icon::Next, name())
        };
        let watch =
            (kept && (button().clicked() || row.clicked())).then_some(Command::Watch(score.game));
        renamed.map(|name| Command::RenameScore(score.game, name)).or(watch)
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
