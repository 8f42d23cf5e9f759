use egui::{Align, Layout, Rect, Sense, Ui, vec2};

use crate::game::Mode;
use crate::gui::look::{Palette, bold, regular, semibold};
use crate::gui::top_bar::level_options;
use crate::gui::widgets::{self, Button, RADIUS};
use crate::live::Session;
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
    trouble: Option<String>,
}

impl Scores {
    pub fn new(table: Table, latest: Option<GameId>, trouble: Option<String>) -> Self {
        Self { table, latest, typed_name: None, asking_to_clear: false, trouble }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        if let Some(trouble) = &self.trouble {
            ui.add(widgets::text(trouble, regular(13.5), Palette::of(ui).warning).wrap());
            return;
        }
        let before = self.table;
        self.choose_table(ui, session);
        self.asking_to_clear &= self.table == before;
        ui.add_space(4.0);
        let scores = session.leaderboard().scores(self.table).to_vec();
        if scores.is_empty() {
            return empty_state(ui);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (score, place) in scores.iter().zip(1..) {
                self.row(ui, session, place, score);
            }
        });
        self.clearing(ui, session);
    }

    fn choose_table(&mut self, ui: &mut Ui, session: &Session) {
        let mut customs = session.leaderboard().tables();
        customs.extend(Some(session.live().table()).filter(|playing| !customs.contains(playing)));
        customs.retain(|table| table.spec.level().is_none());
        let mut levels = level_options(tr!("level-custom"));
        levels.retain(|(level, _)| level.is_some() || !customs.is_empty());
        match widgets::choice(ui, &tr!("board"), &levels, self.table.spec.level()) {
            Some(Some(level)) => self.table.spec = level.spec(),
            Some(None) => self.table = customs.first().copied().unwrap_or(self.table),
            None => {}
        }
        if self.table.spec.level().is_none() {
            customs.extend(Some(self.table).filter(|shown| !customs.contains(shown)));
            let options: Vec<_> =
                customs.into_iter().map(|table| (table, text::table(table))).collect();
            self.table = widgets::drop_down(ui, &tr!("custom-board"), &options, self.table)
                .unwrap_or(self.table);
        } else if widgets::switch(ui, &tr!("no-guess"), self.table.mode == Mode::NoGuess) {
            self.table.mode = self.table.mode.other();
        }
    }

    fn row(&mut self, ui: &mut Ui, session: &mut Session, place: u32, score: &Score) {
        let palette = Palette::of(ui);
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let is_latest = self.latest == Some(score.game);
        if is_latest {
            ui.painter().rect_filled(
                rect,
                RADIUS,
                palette.card.lerp_to_gamma(palette.accent, 0.14),
            );
        } else if place > 1 {
            ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.line));
        }
        let date_width = if rect.width() < 340.0 { 0.0 } else { 96.0 };
        let (place_rect, rest) =
            rect.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(rect.left() + 28.0);
        let (rest, date_rect) = rest.split_left_right_at_x(rest.right() - date_width);
        let (name_rect, time_rect) = rest.split_left_right_at_x(rest.right() - 92.0);
        let mut column = |name: &str, rect: Rect, layout| {
            widgets::region(ui, &format!("{name} {place}"), rect, layout)
        };
        let (from_left, from_right) =
            (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));

        column("place", place_rect, from_right).add(widgets::text(
            place.to_string(),
            semibold(13.0),
            palette.quiet,
        ));
        if is_latest {
            let ui = &mut column("name", name_rect.with_min_x(name_rect.left() + 6.0), from_left);
            let first_frame = self.typed_name.is_none();
            let typed = self.typed_name.get_or_insert_with(|| score.name.as_str().to_owned());
            let field = widgets::text_field(
                ui,
                &tr!("player-name"),
                typed,
                "",
                ui.available_width(),
                Name::MAX_CHARS,
            );
            if first_frame && session.settings().name.is_none() {
                field.request_focus();
                widgets::select_all(&field, typed);
            }
            if let Some(name) = Name::new(typed).filter(|_| field.changed()) {
                session.rename_score(score.game, name);
            }
        } else {
            let name =
                widgets::text(text::printable(score.name.as_str()), regular(14.0), palette.text)
                    .truncate();
            column("name", name_rect.with_min_x(name_rect.left() + 15.0), from_left).add(name);
        }
        let time = widgets::text(text::exact_time(score.time_ms), semibold(14.0), palette.text);
        let time = column("time", time_rect, from_right).add(time);
        if date_width > 0.0 {
            column("date", date_rect, from_right).add(widgets::text(
                text::date(score.date),
                regular(12.5),
                palette.quiet,
            ));
        } else {
            time.on_hover_text(text::date(score.date));
        }
    }

    fn clearing(&mut self, ui: &mut Ui, session: &mut Session) {
        if self.asking_to_clear {
            ui.label(tr!("clear-question", board = text::table(self.table)));
        }
        ui.horizontal(|ui| {
            if !self.asking_to_clear {
                self.asking_to_clear = ui.add(Button::quiet(tr!("clear-ask"))).clicked();
                return;
            }
            // The harmless answer comes first, under a pointer that clicks twice.
            let keep = ui.add(Button::plain(tr!("clear-keep")));
            keep.scroll_to_me(None);
            if ui.memory(|memory| memory.focused()).is_none() {
                keep.request_focus();
            }
            let clear = ui.add(Button::danger(tr!("clear-confirm"))).clicked();
            if clear {
                session.clear_scores(self.table);
            }
            self.asking_to_clear = !clear && !keep.clicked();
        });
    }
}

fn empty_state(ui: &mut Ui) {
    ui.vertical_centered(|ui| {
        ui.add_space(40.0);
        ui.add(widgets::text(tr!("scores-empty"), bold(16.0), Palette::of(ui).text));
        widgets::note(ui, tr!("scores-empty-detail"));
        ui.add_space(44.0);
    });
}
