use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, Layout, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::{charts, daily_card};
use crate::gui::command::Command;
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::theme::{Palette, regular, semibold};
use crate::gui::widgets::{self, Button, RADIUS, table_picker};
use crate::session::{Job, Session};
use crate::store::{
    Attempt, GameId, History, LATEST_KEPT, List, Played, Statistics, StoreError, Table,
};
use crate::text::{self, tr};

const WIDEST: f32 = 760.0;

pub struct Progress {
    loading: Job<Result<ProgressData, StoreError>>,
    loaded: Option<Result<ProgressData, String>>,
    /// No dialog lies over it, and no review is being loaded.
    is_in_front: bool,
    /// The row that was opened by key, which gets the keyboard back after the review.
    left_from: Option<GameId>,
    pub stars: HashSet<GameId>,
}

struct ProgressData {
    history: History,
    replays: HashSet<GameId>,
    tables: BTreeSet<Table>,
    table: Table,
    figures: Statistics,
    attempts: List<Attempt>,
}

impl Progress {
    pub fn new(session: &Session) -> Self {
        let playing = session.live().table();
        let loading = session.read(move |dir| {
            let (history, replays) = (dir.read_history()?, dir.kept_replays()?);
            let forfeited = history.forfeits().map(|forfeit| forfeit.table);
            let tables = history.games().map(|played| played.table).chain(forfeited).collect();
            let own =
                || history.games().filter(|played| played.origin.is_players()).map(|it| it.table);
            // The board being played, unless the player's games are all on others.
            let table =
                own().find(|&it| it == playing).or_else(|| own().next_back()).unwrap_or(playing);
            Ok(ProgressData {
                figures: Statistics::of(&history, table),
                attempts: dir.peek().unwrap_or_default(),
                table,
                tables,
                history,
                replays,
            })
        });
        let stars = session.profile.stars();
        Self { loading, loaded: None, is_in_front: true, left_from: None, stars }
    }

    pub fn work(&mut self, is_in_front: bool, timeout: Duration) {
        self.is_in_front = is_in_front;
        if self.loaded.is_none() {
            let loaded = self.loading.finished(timeout);
            self.loaded = loaded.map(|loaded| loaded.map_err(|error| text::store_error(&error)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let (window, practise) = (canvas(ui), Button::quiet(tr!("learn")));
        let header = ScreenLayout::new(window, 0.0).header;
        if header::show(ui, header, back, tr!("progress"), practise.width(ui), |ui| {
            commands.extend(ui.add(practise).clicked().then_some(Command::Learn));
        }) {
            commands.push(Command::Back);
        }
        let page = window.with_min_y(header.bottom() + 8.0);
        let ui = &mut widgets::region(ui, "page", page, Layout::top_down(Align::Min));
        let side = ((page.width() - WIDEST) / 2.0).max(16.0);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.scroll_with_delta(vec2(0.0, widgets::scroll_by_keys(ui, page.height())));
            let column =
                ui.max_rect().with_min_x(page.left() + side).with_max_x(page.right() - side);
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                ui.add_space(4.0);
                self.page(ui, commands);
                ui.add_space(16.0);
            });
        });
    }

    fn page(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let ProgressData { history, replays, tables, table, figures, attempts } =
            match &mut self.loaded {
                Some(Ok(loaded)) => loaded,
                Some(Err(error)) => return widgets::empty_state(ui, String::new(), error.clone()),
                None => return widgets::empty_state(ui, String::new(), tr!("loading")),
            };
        commands.extend(daily_card::show(ui, attempts));
        let before = *table;
        ui.horizontal_wrapped(|ui| {
            table_picker::show(ui, table, tables.iter().copied());
            if !tables.is_empty() {
                let all = ui.add(Button::plain(tr!("games")));
                commands.extend(all.clicked().then_some(Command::Games));
            }
        });
        if *table != before {
            *figures = Statistics::of(history, *table);
        }
        if figures.games == 0 {
            return widgets::empty_state(ui, tr!("history-empty"), tr!("progress-empty-detail"));
        }
        charts::show(ui, figures);
        if figures.latest.is_empty() {
            return;
        }
        widgets::heading(ui, tr!("latest-games"));
        widgets::note(ui, tr!("replays-kept", count = LATEST_KEPT));
        // A dialog keeps the keys for a frame after it has closed.
        let takes_focus =
            self.is_in_front && ui.memory(|memory| memory.top_modal_layer().is_none());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for played in &figures.latest {
                let kept = replays.contains(&played.game);
                let row = row(ui, played, kept, self.stars.contains(&played.game));
                if takes_focus && self.left_from.take_if(|game| *game == played.game).is_some() {
                    row.request_focus();
                }
                if row.clicked() {
                    self.left_from = row.has_focus().then_some(played.game);
                    commands.push(Command::Watch(played.game));
                }
            }
        });
    }
}

/// It can be clicked if its replay is `kept`.
fn row(ui: &mut Ui, played: &Played, kept: bool, starred: bool) -> egui::Response {
    let palette = Palette::of(ui);
    let sense = if kept { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), sense);
    let words = || {
        [
            text::date(played.date),
            text::result(played),
            text::game_time(played.stats.time_ms, played.stats.paused),
        ]
    };
    let name = || words().join(&tr!("list-comma"));
    response.widget_info(|| match kept {
        true => WidgetInfo::labeled(Role::Button, true, tr!("watch", game = name())),
        false => WidgetInfo::labeled(Role::Label, true, name()),
    });
    widgets::focus_ring(ui, &response, RADIUS);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let ([date, result, time], painter, inner) =
        (words(), ui.painter(), rect.shrink2(vec2(8.0, 0.0)));
    painter.hline(rect.x_range(), rect.top(), (1.0, palette.line));
    let (mut result_left, right) = (inner.left_center(), inner.right_center());
    if kept {
        painter.rect_filled(rect, RADIUS, palette.touched(Color32::TRANSPARENT, &response));
        painter.text(right, Align2::RIGHT_CENTER, "›", semibold(16.0), palette.quiet);
    }
    if rect.width() >= 440.0 {
        painter.text(result_left, Align2::LEFT_CENTER, date, regular(12.5), palette.quiet);
        result_left.x += 116.0;
    }
    let time_right = right - vec2(20.0, 0.0);
    let time = painter.text(time_right, Align2::RIGHT_CENTER, time, semibold(14.0), palette.text);
    let (result, ink) = (
        if starred { format!("★ {result}") } else { result },
        if played.won { palette.text } else { palette.quiet },
    );
    let mut job = LayoutJob::simple_singleline(result, regular(14.0), ink);
    job.wrap = TextWrapping::truncate_at_width(time.left() - 8.0 - result_left.x);
    let result = painter.layout_job(job);
    painter.galley(result_left - vec2(0.0, result.size().y / 2.0), result, ink);
    response
}
