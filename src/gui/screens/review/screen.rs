use std::time::Duration;

use egui::{Align, Context, Event, FocusDirection, Layout, Rect, Ui, vec2};

use super::summary::{self, SummaryCard};
use super::{commentary, timeline};
use crate::formats::Format;
use crate::game::Status;
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{BoardView, ClickSettings, Controls, Overlay, Picture, Subject};
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT, Icon, speech};
use crate::session::{BoardSource, Playback};
use crate::store::GameId;
use crate::text::{self, tr};

const TRANSPORT_HEIGHT: f32 = 38.0;
const LINE_HEIGHT: f32 = 18.0;
const BOTTOM_MARGIN: f32 = 12.0;
/// From this width the legend and the figures share a line.
const WIDE: f32 = 800.0;
/// How much of the pointer's path shows.
const PATH_MS: u64 = 1200;
const SECONDS_AFTER_PROOF: f64 = 0.6;
/// In quarters of the real speed.
const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];

/// Where the summary is.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// If there is room. Otherwise it is out of sight.
    Beside,
    Hidden,
    /// Over all else, for want of room.
    InFront,
}

pub struct Review {
    pub playback: Playback,
    view: BoardView,
    controls: Controls,
    summary: SummaryCard,
    place: Place,
    /// One of the player's own games, and whether it is starred.
    pub kept: Option<(GameId, bool)>,
    /// While it runs: when it was started, and its time then.
    running: Option<(f64, u64)>,
    speed: u8,
    /// When a page of a proof was last turned.
    proof_turned: Option<f64>,
    /// Given in this frame. They wait for its end, or a dialog that comes back would take the key too.
    pending: Vec<Command>,
}

impl Review {
    pub fn new(playback: Playback, kept: Option<(GameId, bool)>) -> Self {
        Self {
            view: BoardView::new("review", playback.shown().grid()),
            playback,
            controls: Controls::default(),
            summary: SummaryCard::default(),
            place: Place::Beside,
            kept,
            running: None,
            speed: 4,
            proof_turned: None,
            pending: Vec::new(),
        }
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event) -> Option<Command> {
        let Event::Key { pressed: true, .. } = event else { return None };
        // Once the board has been tabbed to, arrows go from cell to cell.
        let on_board = self.view.has_focus(ctx);
        if on_board {
            let position = self.playback.shown().position();
            self.controls.handle(ctx, event, &mut self.view, position, ClickSettings::default());
        }
        let given = |scope| bindings::command(scope, event);
        let command = given(Scope::Review)
            .or(given(Scope::Timeline).filter(|_| !on_board && self.place != Place::InFront))
            .or(given(Scope::Playback).filter(|_| self.view.has_keyboard(ctx)))?;
        if matches!(command, Command::Back) && self.place == Place::InFront {
            self.place = Place::Beside;
            return None;
        }
        if matches!(command, Command::Back) && self.playback.dismiss_proof() {
            return None;
        }
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        match command {
            // At once, so that this frame shows the move.
            Command::Review(
                ReviewCommand::To(_)
                | ReviewCommand::By(_)
                | ReviewCommand::Mistake { .. }
                | ReviewCommand::Moment { .. },
            ) => return Some(command),
            _ => self.pending.push(command),
        }
        None
    }

    /// Plays on, and takes in what has been judged.
    pub fn work(&mut self, ctx: &Context, timeout: Duration) {
        if let Some((since, from_ms)) = self.running {
            let played_ms = (ctx.time() - since) * 250.0 * f64::from(self.speed);
            self.playback.go_to_time(from_ms.saturating_add(played_ms as u64));
            self.running.take_if(|_| self.playback.is_at_end());
            ctx.request_repaint();
        }
        self.playback.work(self.running.is_none(), timeout);
        if !self.playback.is_judged() {
            ctx.request_repaint_after(Duration::from_millis(100));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let (window, beside) = (canvas(ui), self.summary_width(ui));
        if beside.is_some() && self.place == Place::InFront {
            self.place = Place::Beside;
        }
        let beside = beside.filter(|_| self.place == Place::Beside);
        let whole = layout(window);
        let is_shown = beside.is_some() || self.place == Place::InFront;
        self.header(ui, whole.header, back, whole.narrow, is_shown);
        let mut card = whole.board.with_max_y(window.bottom() - BOTTOM_MARGIN);
        if self.place == Place::InFront {
            let accuracy = self.playback.is_judged().then_some(self.playback.highlights.accuracy);
            let body = accuracy.map_or_else(|| tr!("review-judging"), text::accuracy);
            speech::narrate(ui, text::Said { title: tr!("summary"), body }.in_one_line());
        } else {
            let taken = beside.map_or(0.0, |width| width + summary::GAP);
            self.show_game(ui, window.with_max_x(window.right() - taken));
            card.min.x = card.right() - beside.unwrap_or(0.0);
        }
        if is_shown {
            let current = self.running.is_none().then(|| self.playback.current());
            self.pending.extend(self.summary.show(ui, card, &self.playback, current));
        }
        commands.append(&mut self.pending);
    }

    /// `None` if the window has no room for it beside the board.
    fn summary_width(&self, ctx: &Context) -> Option<f32> {
        summary::width_beside(layout(canvas(ctx)).board, self.playback.shown().grid())
    }

    /// The board, the strip and the timeline, in this part of the window.
    fn show_game(&mut self, ui: &mut Ui, part: Rect) {
        let layout = layout(part);
        let playback = &self.playback;
        let overlay =
            if self.running.is_some() { Overlay::default() } else { commentary::overlay(playback) };
        // At rest the path would only hide the odds.
        let path = if self.running.is_some() { playback.path(PATH_MS) } else { Vec::new() };
        let subject = Subject::Game(playback.shown());
        self.view.show(
            ui,
            layout.board,
            Picture { path: &path, ..Picture::still(subject, &overlay) },
        );
        let strip = commentary::strip(playback, self.running.is_some());
        let indent = match strip.has_room_for_minimap(ui, layout.strip, layout.narrow) {
            true => self.view.show_minimap(ui, layout.strip, subject),
            false => 0.0,
        };
        self.pending
            .extend(strip.show(ui, layout.strip, layout.narrow, indent).map(Command::Review));
        self.footer(ui, layout.footer, layout.narrow, lines_height(part));
    }

    /// What plays the reviewed board again, when the game under the review is `live`.
    pub fn retry(&self, live: GameId) -> Command {
        let game = &self.playback.replay.game;
        if self.kept.is_some_and(|(id, _)| id == live) {
            return Command::TryAgain;
        }
        Command::Start(BoardSource::again(game))
    }

    fn go_to(&mut self, index: usize) {
        self.running = None;
        self.playback.go_to_move(index);
    }

    /// Returns what it cannot do by itself.
    pub fn run(&mut self, ctx: &Context, command: ReviewCommand) -> Option<Command> {
        // "Try again from here" comes where the button that closes a proof was.
        let is_click_too_many = ctx.input(|input| input.pointer.any_click())
            && self.proof_turned.is_some_and(|then| ctx.time() - then < SECONDS_AFTER_PROOF);
        let stands_in_play =
            self.running.is_none() && self.playback.shown().status() == Status::Playing;
        let current = self.playback.current();
        // Whatever is asked for is to be seen.
        let was_in_front = self.place == Place::InFront;
        if was_in_front {
            self.place = Place::Beside;
        }
        match command {
            ReviewCommand::Summary if was_in_front => {}
            ReviewCommand::Summary => {
                self.place = match (self.summary_width(ctx), self.place) {
                    (None, _) => Place::InFront,
                    (Some(_), Place::Beside) => Place::Hidden,
                    (Some(_), _) => Place::Beside,
                };
                self.running.take_if(|_| self.place == Place::InFront);
            }
            ReviewCommand::Moment { next } => {
                self.go_to(self.playback.moment(next).unwrap_or(current))
            }
            ReviewCommand::PlayOrPause if self.running.take().is_some() => {}
            ReviewCommand::PlayOrPause => {
                // From the last move there would be nothing to watch.
                let is_over = current + 1 >= self.playback.moves.len();
                self.running =
                    Some((ctx.time(), if is_over { 0 } else { self.playback.time_ms() }));
            }
            ReviewCommand::To(index) => self.go_to(index),
            ReviewCommand::By(moves) => self.go_to(current.saturating_add_signed(moves)),
            ReviewCommand::Mistake { next } => {
                self.go_to(self.playback.mistake(next).unwrap_or(current))
            }
            ReviewCommand::Why if stands_in_play && self.playback.has_proof() != Some(false) => {
                self.proof_turned = Some(ctx.time());
                self.playback.ask_why();
            }
            ReviewCommand::TryFromHere if stands_in_play && !is_click_too_many => {
                return Some(Command::StartFrom(self.playback.shown().clone().into()));
            }
            ReviewCommand::StepBack => self.playback.turn_proof_back(),
            ReviewCommand::Why | ReviewCommand::TryFromHere => {}
            ReviewCommand::Speed(speed) => {
                self.speed = speed;
                self.running = self.running.map(|_| (ctx.time(), self.playback.time_ms()));
            }
        }
        None
    }

    fn header(&mut self, ui: &mut Ui, rect: Rect, back: String, narrow: bool, has_summary: bool) {
        let export = Button::quiet(tr!("export"));
        let summary = (!narrow).then(|| Button::quiet(tr!("summary")));
        let width = summary.as_ref().map_or(CONTROL_HEIGHT, |summary| summary.width(ui))
            + export.width(ui)
            + self.kept.map_or(0.0, |_| CONTROL_HEIGHT);
        let game = text::replay_title(&self.playback.replay);
        let title = if narrow { game } else { tr!("review-title", game = game) };
        let went_back = header::show(ui, rect, back, title, width, |ui| {
            let toggle = match summary {
                Some(summary) => ui.add(summary),
                None => widgets::icon_button(ui, Icon::List, tr!("summary")),
            };
            ui.accesskit_node_builder(toggle.id, |node| node.set_toggled(has_summary.into()));
            self.pending
                .extend(toggle.clicked().then_some(Command::Review(ReviewCommand::Summary)));
            if let Some((id, filled)) = self.kept {
                let star = widgets::icon_button(ui, Icon::Star { filled }, tr!("star"));
                ui.accesskit_node_builder(star.id, |node| node.set_toggled(filled.into()));
                self.pending.extend(star.clicked().then_some(Command::Star(id, !filled)));
            }
            let formats = [
                (Format::Ron, tr!("export-ron")),
                (Format::Evf, tr!("export-evf")),
                (Format::Mbf, tr!("export-mbf")),
            ];
            let lines =
                formats.clone().map(|(format, name)| (name, format.extension().to_uppercase()));
            let button = ui.add(export);
            widgets::menu(ui, &button, &tr!("export"), lines.iter().cloned(), |ui| {
                for ((format, _), (name, extension)) in formats.into_iter().zip(&lines) {
                    if widgets::menu_item(ui, name, extension).clicked() {
                        self.pending
                            .push(Command::Export(self.playback.replay.clone().into(), format));
                    }
                }
            });
        });
        self.pending.extend(went_back.then_some(Command::Back));
    }

    fn footer(&mut self, ui: &mut Ui, rect: Rect, narrow: bool, lines_height: f32) {
        let (rows, lines) = rect.split_top_bottom_at_y(rect.bottom() - lines_height);
        let transport = rows.with_min_y(rows.bottom() - TRANSPORT_HEIGHT);
        let buttons_end = self.transport(&mut widgets::row(ui, "transport", transport));
        let bars = if narrow {
            rows.with_max_y(transport.top())
        } else {
            rows.with_min_x(buttons_end + 12.0)
        };
        let scrubbed = timeline::show(ui, bars, &self.playback);
        self.pending.extend(scrubbed.map(ReviewCommand::To).map(Command::Review));

        let lines = lines.shrink2(vec2(4.0, 0.0)).with_max_y(lines.bottom() - BOTTOM_MARGIN);
        let (first_line, last_line) = (
            lines.with_max_y(lines.top() + LINE_HEIGHT),
            lines.with_min_y(lines.bottom() - LINE_HEIGHT),
        );
        let along =
            if first_line == last_line { Layout::right_to_left } else { Layout::left_to_right };
        let figures = text::figures(&self.playback.summary);
        let figures = widgets::text(figures, regular(12.0), Palette::of(ui).quiet);
        let figures =
            widgets::region(ui, "figures", last_line, along(Align::Center)).add(figures.truncate());
        widgets::tooltip(&figures, || tr!("figures-explained"));
        let end = if first_line == last_line { figures.rect.left() } else { first_line.right() };
        timeline::legend(ui, first_line.with_max_x(end));
    }

    /// Returns where its buttons end.
    fn transport(&mut self, ui: &mut Ui) -> f32 {
        let (current, playback) = (self.playback.current(), &self.playback);
        let (icon, name) = if self.running.is_some() {
            (Icon::Pause, tr!("pause"))
        } else {
            (Icon::Play, tr!("play"))
        };
        let next = (current < playback.moves.len()).then_some(current + 1);
        let buttons = [
            (icon, name, Some(ReviewCommand::PlayOrPause)),
            (Icon::Previous, tr!("previous-move"), current.checked_sub(1).map(ReviewCommand::To)),
            (Icon::Next, tr!("next-move"), next.map(ReviewCommand::To)),
            (Icon::Alert, tr!("next-mistake"), playback.mistake(true).map(ReviewCommand::To)),
        ];
        ui.spacing_mut().item_spacing.x = 0.0;
        for (icon, name, step) in buttons {
            let clicked = ui
                .add_enabled(step.is_some(), |ui: &mut Ui| widgets::icon_button(ui, icon, name))
                .clicked();
            self.pending.extend(step.filter(|_| clicked).map(Command::Review));
        }
        ui.add_space(6.0);
        let label = |speed: u8| {
            text::decimal(f64::from(speed) / 4.0, 2_usize.saturating_sub(speed.ilog2() as usize))
                + "×"
        };
        let speeds = SPEEDS.map(|speed| (speed, label(speed)));
        let speed = widgets::drop_down(ui, &tr!("speed"), &speeds, self.speed);
        self.pending.extend(speed.map(ReviewCommand::Speed).map(Command::Review));
        ui.min_rect().right()
    }
}

fn layout(part: Rect) -> ScreenLayout {
    let rows = TRANSPORT_HEIGHT * if ScreenLayout::new(part, 0.0).narrow { 2.0 } else { 1.0 };
    ScreenLayout::new(part, rows + lines_height(part))
}

/// Of the legend and the figures.
fn lines_height(part: Rect) -> f32 {
    BOTTOM_MARGIN + LINE_HEIGHT * if part.width() < WIDE { 2.0 } else { 1.0 }
}
