use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use egui::{Align, Layout, Ui, vec2};

use super::list::List;
use super::{filters, row};
use crate::gui::command::Command;
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets::{self, Button, speech};
use crate::session::{Job, Session};
use crate::store::{Filter, GameId, GameList, Order, StoreError};
use crate::text::{self, tr};

const WIDEST: f32 = 860.0;

pub struct Games {
    loading: Job<Result<GameList, StoreError>>,
    loaded: Option<Result<Arc<GameList>, String>>,
    wanted: Choice,
    /// The earlier list stays in sight until this one is ready.
    choosing: Option<(Choice, Job<Vec<usize>>)>,
    listed: Option<(Choice, List)>,
    shows_filters: bool,
}

#[derive(Clone, Default, PartialEq)]
struct Choice {
    filter: Filter,
    order: Order,
    stars: Arc<HashSet<GameId>>,
}

impl Games {
    pub fn new(session: &Session) -> Self {
        Self {
            loading: session.read(|dir| dir.read_game_list()),
            loaded: None,
            wanted: Choice { stars: session.profile.stars().into(), ..Choice::default() },
            choosing: None,
            listed: None,
            shows_filters: false,
        }
    }

    /// Reads the games again, and keeps the filter and the order.
    pub fn reload(&mut self, session: &Session) {
        let wanted = Choice { stars: session.profile.stars().into(), ..self.wanted.clone() };
        *self = Self { wanted, shows_filters: self.shows_filters, ..Self::new(session) };
    }

    pub fn set_stars(&mut self, stars: HashSet<GameId>) {
        self.wanted.stars = stars.into();
    }

    pub fn work(&mut self, session: &Session, timeout: Duration) {
        if self.loaded.is_none() {
            let worded = |error| text::store_error(&error);
            self.loaded =
                self.loading.finished(timeout).map(|all| all.map(Arc::new).map_err(worded));
        }
        let Some(Ok(all)) = &self.loaded else { return };
        self.choosing.take_if(|(choice, _)| *choice != self.wanted);
        if self.listed.as_ref().is_some_and(|(choice, _)| *choice == self.wanted) {
            return;
        }
        let (choice, job) = self.choosing.get_or_insert_with(|| {
            let (all, Choice { filter, order, stars }) = (Arc::clone(all), self.wanted.clone());
            let select = move |_: &_| all.select(&filter, order, &stars);
            (self.wanted.clone(), Job::spawn(session.waker(), select))
        });
        let Some(rows) = job.finished(timeout) else { return };
        let mut list = List::new(rows, choice.order.column);
        if let Some((earlier, listed)) = &self.listed
            && (&earlier.filter, earlier.order) == (&choice.filter, choice.order)
        {
            list.go_on_from(listed);
        }
        self.listed = self.choosing.take().map(|(choice, _)| (choice, list));
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let window = canvas(ui);
        let header = ScreenLayout::new(window, 0.0).header;
        if header::show(ui, header, back, tr!("games"), 0.0, |_| {}) {
            commands.push(Command::Back);
        }
        let page = window.with_min_y(header.bottom() + 8.0);
        let column = page.shrink2(vec2(((page.width() - WIDEST) / 2.0).max(16.0), 0.0));
        let top = &mut widgets::region(ui, "controls", column, Layout::top_down(Align::Min));
        let (all, (listed, list)) = match (&self.loaded, &mut self.listed) {
            (Some(Err(error)), _) => {
                return widgets::empty_state(top, String::new(), error.clone());
            }
            (Some(Ok(all)), _) if all.games.is_empty() => {
                return widgets::empty_state(top, tr!("history-empty"), tr!("games-empty-detail"));
            }
            (Some(Ok(all)), Some(listed)) => (all, listed),
            _ => return widgets::empty_state(top, String::new(), tr!("loading")),
        };
        let (Choice { filter, order, .. }, count) = (&mut self.wanted, list.rows.len());
        let count = match listed.filter == Filter::default() {
            true => tr!("games-count", count = count),
            false => tr!("games-count-of", count = count, all = all.games.len()),
        };
        top.spacing_mut().item_spacing = vec2(6.0, 6.0);
        top.horizontal(|ui| {
            widgets::disclosure(ui, tr!("games-filter"), &mut self.shows_filters);
            filters::order(ui, order);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(widgets::text(&count, regular(12.5), Palette::of(ui).quiet).truncate());
            });
        });
        if self.shows_filters {
            top.horizontal_wrapped(|ui| {
                filters::filter(ui, filter, &all.boards);
                if *filter != Filter::default()
                    && ui.add(Button::quiet(tr!("games-reset"))).clicked()
                {
                    *filter = Filter::default();
                }
            });
        }
        if list.rows.is_empty() {
            widgets::empty_state(top, tr!("games-none"), tr!("games-none-detail"));
        } else {
            speech::narrate(top, count);
            if column.width() >= row::NARROW {
                row::headings(top, order);
            }
            let rest = page.with_min_y(top.cursor().top().min(page.bottom() - row::HEIGHT));
            let ui = &mut widgets::region(ui, "list", rest, Layout::top_down(Align::Min));
            commands
                .extend(list.show(ui, column.x_range(), all, &listed.stars).map(Command::Watch));
        }
        // The work on it begins with the next frame.
        if self.choosing.as_ref().map_or(&*listed, |(choice, _)| choice) != &self.wanted {
            ui.request_repaint();
        }
    }
}
