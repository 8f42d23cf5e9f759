//! The screen on which a game is looked through.

mod commentary;
mod timeline;

use std::time::Duration;

use egui::{Align, Context, Event, FocusDirection, Key, Layout, Rect, Ui, vec2};

use super::board::{BoardView, Controls, Habits, Overlay, Scene, Subject};
use super::layout::{ScreenLayout, canvas};
use super::look::{Palette, regular};
use super::widgets::{self, Button, CONTROL_HEIGHT, Icon};
use super::{PATIENCE, header};
use crate::formats::Format;
use crate::game::Status;
use crate::replay::Replay;
use crate::session::{Playback, Session};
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

#[derive(Clone, Copy, PartialEq)]
enum Step {
    PlayOrPause,
    To(usize),
    Why,
    TryFromHere,
    Speed(u8),
    Star,
    Export(Format),
    Back,
}

/// What the review cannot do by itself.
pub enum Request {
    Back,
    /// A game has been started from here.
    Play,
    Export(Format),
}

pub struct Review {
    pub playback: Playback,
    view: BoardView,
    controls: Controls,
    /// One of the player's own games, and whether it is starred.
    kept: Option<(GameId, bool)>,
    /// While it runs: when it was started, and its time then.
    running: Option<(f64, u64)>,
    speed: u8,
    /// When a page of a proof was last turned.
    proof_turned: Option<f64>,
    steps: Vec<Step>,
}

impl Review {
    pub fn new(mut replay: Replay, id: Option<GameId>, session: &mut Session) -> Self {
        if let Some(score) = id.and_then(|id| session.leaderboard().score_of(id)) {
            score.name.as_str().clone_into(&mut replay.player);
        }
        Self {
            view: BoardView::new(replay.game.grid()),
            playback: Playback::new(replay, session),
            controls: Controls::default(),
            kept: id.map(|id| (id, session.stars().contains(&id))),
            running: None,
            speed: 4,
            proof_turned: None,
            steps: Vec::new(),
        }
    }

    pub fn handle(&mut self, ctx: &Context, event: &Event) {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { return };
        // Once the board has been tabbed to, arrows go from cell to cell.
        let on_board = self.view.has_focus(ctx);
        if on_board {
            self.controls.handle(
                ctx,
                event,
                &mut self.view,
                self.playback.shown().position(),
                Habits::default(),
            );
        }
        let (current, steps) = (self.playback.current(), !on_board && !modifiers.shift);
        let step = match key {
            _ if modifiers.command || modifiers.alt => return,
            Key::ArrowLeft if steps => Step::To(current.saturating_sub(1)),
            Key::ArrowRight if steps => Step::To(current + 1),
            Key::Home if steps => Step::To(0),
            Key::End if steps => Step::To(usize::MAX),
            Key::Space if on_board || ctx.memory(|memory| memory.focused()).is_none() => {
                Step::PlayOrPause
            }
            Key::P => Step::PlayOrPause,
            Key::M => Step::To(self.playback.mistake(!modifiers.shift).unwrap_or(current)),
            Key::H => Step::Why,
            Key::T => Step::TryFromHere,
            Key::Escape if self.playback.dismiss_proof() => return,
            Key::Escape => Step::Back,
            _ => return,
        };
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        match step {
            // At once, so that several presses in one frame add up.
            Step::To(index) => self.go_to(index),
            _ => self.steps.push(step),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, back: String) -> Option<Request> {
        self.run_on(ui);
        self.playback.work(self.running.is_none(), PATIENCE);
        if !self.playback.is_judged() {
            ui.request_repaint_after(Duration::from_millis(100));
        }
        let is_narrow = ScreenLayout::new(canvas(ui), 0.0).narrow;
        let rows = TRANSPORT_HEIGHT * if is_narrow { 2.0 } else { 1.0 };
        let layout = ScreenLayout::new(canvas(ui), rows + lines_height(ui));
        self.header(ui, layout.header, back, layout.narrow);

        let playback = &self.playback;
        let overlay =
            if self.running.is_some() { Overlay::default() } else { commentary::overlay(playback) };
        // At rest the path would only hide the odds.
        let path = if self.running.is_some() { playback.path(PATH_MS) } else { Vec::new() };
        let subject = Subject::Game(playback.shown());
        self.view.show(ui, layout.board, Scene { path: &path, ..Scene::still(subject, &overlay) });
        let indent = self.view.show_minimap(ui, layout.strip, subject);
        let strip = commentary::strip(playback, self.running.is_some());
        self.steps.extend(strip.show(ui, layout.strip, layout.narrow, indent));
        self.footer(ui, layout.footer, layout.narrow);

        let steps = std::mem::take(&mut self.steps);
        steps.into_iter().filter_map(|step| self.take(step, ui, session)).last()
    }

    fn go_to(&mut self, index: usize) {
        self.running = None;
        self.playback.go_to_move(index);
    }

    fn run_on(&mut self, ctx: &Context) {
        let Some((since, from_ms)) = self.running else { return };
        self.playback.go_to_time(
            from_ms.saturating_add(((ctx.time() - since) * 250.0 * f64::from(self.speed)) as u64),
        );
        self.running.take_if(|_| self.playback.is_at_end());
        ctx.request_repaint();
    }

    fn take(&mut self, step: Step, ctx: &Context, session: &mut Session) -> Option<Request> {
        ctx.request_repaint();
        // "Try again from here" comes where the button that closes a proof was.
        let is_click_too_many = ctx.input(|input| input.pointer.any_click())
            && self.proof_turned.is_some_and(|then| ctx.time() - then < SECONDS_AFTER_PROOF);
        let stands_in_play =
            self.running.is_none() && self.playback.shown().status() == Status::Playing;
        match step {
            Step::PlayOrPause if self.running.take().is_some() => {}
            Step::PlayOrPause => {
                // From the last move there would be nothing to watch.
                let is_over = self.playback.current() + 1 >= self.playback.moves.len();
                self.running =
                    Some((ctx.time(), if is_over { 0 } else { self.playback.time_ms() }));
            }
            Step::To(index) => self.go_to(index),
            Step::Why if stands_in_play && self.playback.has_proof() != Some(false) => {
                self.proof_turned = Some(ctx.time());
                self.playback.ask_why();
            }
            Step::TryFromHere if stands_in_play && !is_click_too_many => {
                session.start_from(self.playback.shown());
                return Some(Request::Play);
            }
            Step::Why | Step::TryFromHere => {}
            Step::Speed(speed) => {
                self.speed = speed;
                self.running = self.running.map(|_| (ctx.time(), self.playback.time_ms()));
            }
            Step::Star => {
                let (id, starred) = self.kept.as_mut()?;
                *starred = !*starred;
                session.set_star(*id, *starred);
            }
            Step::Export(format) => return Some(Request::Export(format)),
            Step::Back => return Some(Request::Back),
        }
        None
    }

    fn header(&mut self, ui: &mut Ui, rect: Rect, back: String, narrow: bool) {
        let export = Button::quiet(tr!("export"));
        let width = export.width(ui) + self.kept.map_or(0.0, |_| CONTROL_HEIGHT);
        let game = text::replay_title(&self.playback.replay);
        let title = if narrow { game } else { tr!("review-title", game = game) };
        let went_back = header::show(ui, rect, back, title, width, |ui| {
            if let Some((_, filled)) = self.kept {
                let star = widgets::icon_button(ui, Icon::Star { filled }, tr!("star"));
                ui.accesskit_node_builder(star.id, |node| node.set_toggled(filled.into()));
                self.steps.extend(star.clicked().then_some(Step::Star));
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
                    let item = widgets::menu_item(ui, name, extension);
                    self.steps.extend(item.clicked().then_some(Step::Export(format)));
                }
            });
        });
        self.steps.extend(went_back.then_some(Step::Back));
    }

    fn footer(&mut self, ui: &mut Ui, rect: Rect, narrow: bool) {
        let (rows, lines) = rect.split_top_bottom_at_y(rect.bottom() - lines_height(ui));
        let transport = rows.with_min_y(rows.bottom() - TRANSPORT_HEIGHT);
        let buttons_end = self.transport(&mut widgets::region(
            ui,
            "transport",
            transport,
            Layout::left_to_right(Align::Center),
        ));
        let bars = if narrow {
            rows.with_max_y(transport.top())
        } else {
            rows.with_min_x(buttons_end + 12.0)
        };
        self.steps.extend(timeline::show(ui, bars, &self.playback).map(Step::To));

        let lines = lines.shrink2(vec2(4.0, 0.0)).with_max_y(lines.bottom() - BOTTOM_MARGIN);
        let (first_line, last_line) = (
            lines.with_max_y(lines.top() + LINE_HEIGHT),
            lines.with_min_y(lines.bottom() - LINE_HEIGHT),
        );
        let along =
            if first_line == last_line { Layout::right_to_left } else { Layout::left_to_right };
        let figures = widgets::text(
            text::figures(&self.playback.summary),
            regular(12.0),
            Palette::of(ui).quiet,
        );
        let figures =
            widgets::region(ui, "figures", last_line, along(Align::Center)).add(figures.truncate());
        widgets::tooltip(&figures, || tr!("figures-explained"));
        timeline::legend(
            ui,
            if first_line == last_line {
                first_line.with_max_x(figures.rect.left())
            } else {
                first_line
            },
        );
    }

    /// Returns where its buttons end.
    fn transport(&mut self, ui: &mut Ui) -> f32 {
        let (current, playback) = (self.playback.current(), &self.playback);
        let (icon, name) = if self.running.is_some() {
            (Icon::Pause, tr!("pause"))
        } else {
            (Icon::Play, tr!("play"))
        };
        let buttons = [
            (icon, name, Some(Step::PlayOrPause)),
            (Icon::Previous, tr!("previous-move"), current.checked_sub(1).map(Step::To)),
            (
                Icon::Next,
                tr!("next-move"),
                (current < playback.moves.len()).then_some(Step::To(current + 1)),
            ),
            (Icon::Alert, tr!("next-mistake"), playback.mistake(true).map(Step::To)),
        ];
        ui.spacing_mut().item_spacing.x = 0.0;
        for (icon, name, step) in buttons {
            let clicked = ui
                .add_enabled(step.is_some(), |ui: &mut Ui| widgets::icon_button(ui, icon, name))
                .clicked();
            self.steps.extend(step.filter(|_| clicked));
        }
        ui.add_space(6.0);
        let label = |speed: u8| {
            text::decimal(f64::from(speed) / 4.0, 2_usize.saturating_sub(speed.ilog2() as usize))
                + "×"
        };
        let speeds = SPEEDS.map(|speed| (speed, label(speed)));
        self.steps
            .extend(widgets::drop_down(ui, &tr!("speed"), &speeds, self.speed).map(Step::Speed));
        ui.min_rect().right()
    }
}

/// Of the legend and the figures.
fn lines_height(ctx: &Context) -> f32 {
    BOTTOM_MARGIN + LINE_HEIGHT * if canvas(ctx).width() < WIDE { 2.0 } else { 1.0 }
}
