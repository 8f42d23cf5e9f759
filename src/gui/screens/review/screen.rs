use std::time::Duration;

use egui::{Context, Event, FocusDirection, Pos2, Rect, Ui, Vec2, vec2};

use super::footer::{BOTTOM_MARGIN, Footer, layout};
use super::panel::{self, Panel};
use super::tab::Viewed;
use super::top_bar::TopBar;
use crate::board::Grid;
use crate::game::Status;
use crate::gui::bindings::{self, Scope};
use crate::gui::board::{BoardView, ClickSettings, Controls, Picture, Subject};
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::layout::canvas;
use crate::gui::widgets::speech;
use crate::session::{BoardSource, Playback};
use crate::store::{GameId, Settings};
use crate::text::{self, tr};

const SECONDS_AFTER_PROOF: f64 = 0.6;

/// Where the panel is.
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
    panel: Panel,
    place: Place,
    /// One of the player's own games, and whether it is starred.
    pub kept: Option<(GameId, bool)>,
    /// While it runs: when it was started, and its time then.
    running: Option<(f64, u64)>,
    /// In quarters of the real speed.
    speed: u8,
    /// When a page of a proof was last turned.
    proof_turned: Option<f64>,
    /// Given in this frame. They wait for its end, or a dialog that comes back would take the key too.
    pending: Vec<Command>,
}

impl Review {
    pub fn new(playback: Playback, kept: Option<(GameId, bool)>) -> Self {
        Self {
            view: BoardView::for_study("review", playback.shown().grid()),
            playback,
            controls: Controls::default(),
            panel: Panel::new(),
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
        let given = |scope| bindings::command(ctx, scope, event);
        let command = given(Scope::Review)
            .or(given(Scope::Timeline).filter(|_| !on_board && self.place != Place::InFront))
            .or(given(Scope::Playback).filter(|_| self.view.has_keyboard(ctx)))?;
        if matches!(command, Command::Back) && self.place == Place::InFront {
            self.place = Place::Beside;
            return None;
        }
        if matches!(command, Command::Back)
            && (self.panel.tab_mut().dismiss() || self.playback.dismiss_proof())
        {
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
    pub fn work(&mut self, ctx: &Context, settings: &Settings, timeout: Duration) {
        if let Some((since, from_ms)) = self.running {
            let played_ms = (ctx.time() - since) * 250.0 * f64::from(self.speed);
            self.playback.go_to_time(from_ms.saturating_add(played_ms as u64));
            self.running.take_if(|_| self.playback.is_at_end());
            ctx.request_repaint();
        }
        self.playback.work(self.running.is_none(), timeout);
        self.panel.tab_mut().follow(settings);
        self.panel.tab_mut().work(ctx, &self.playback);
        self.panel.tab_mut().play_on(ctx, self.speed);
        if !self.playback.is_judged() {
            ctx.request_repaint_after(Duration::from_millis(100));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let (window, beside) = (canvas(ui), self.panel_width(ui));
        if beside.is_some() && self.place == Place::InFront {
            self.place = Place::Beside;
        }
        let beside = beside.filter(|_| self.place == Place::Beside);
        let whole = layout(window);
        let is_shown = beside.is_some() || self.place == Place::InFront;
        let (replay, kept) = (&self.playback.replay, self.kept);
        TopBar { replay, kept, narrow: whole.narrow, has_panel: is_shown }.show(
            ui,
            whole.header,
            back,
            &mut self.pending,
        );
        let mut card = whole.board.with_max_y(window.bottom() - BOTTOM_MARGIN);
        if self.place == Place::InFront {
            let body = self.panel.tab().gist(&self.playback);
            speech::narrate(ui, text::Said { title: tr!("summary"), body }.in_one_line());
        } else {
            let taken = beside.map_or(0.0, |width| width + panel::GAP);
            self.show_game(ui, window.with_max_x(window.right() - taken));
            card.min.x = card.right() - beside.unwrap_or(0.0);
        }
        if is_shown {
            let viewed = Viewed { playback: &self.playback, running: self.running.is_some() };
            self.pending.extend(self.panel.show(ui, card, viewed));
        }
        commands.append(&mut self.pending);
    }

    /// The narrowest window, from `size` to `widest`, that has the panel beside the board.
    pub fn window_for(size: Vec2, grid: Grid, widest: f32) -> Option<Vec2> {
        let board = |size| layout(Rect::from_min_size(Pos2::ZERO, size)).board;
        (0..u16::MAX)
            .map(|more| size + vec2(more.into(), 0.0))
            .take_while(|size| size.x <= widest)
            // A point to spare, as the system rounds to pixels.
            .find(|&size| panel::width_beside(board(size - Vec2::X), grid).is_some())
    }

    /// `None` if the window has no room for it beside the board.
    fn panel_width(&self, ctx: &Context) -> Option<f32> {
        panel::width_beside(layout(canvas(ctx)).board, self.playback.shown().grid())
    }

    /// The board, the strip and the timeline, in this part of the window.
    fn show_game(&mut self, ui: &mut Ui, part: Rect) {
        let layout = layout(part);
        let (playback, tab) = (&self.playback, self.panel.tab());
        let viewed = Viewed { playback, running: self.running.is_some() };
        let (game, overlay) = tab.board(viewed);
        let path = tab.path(viewed);
        let subject = Subject::Game(game);
        self.view.show(
            ui,
            layout.board,
            Picture { path: &path, ..Picture::still(subject, &overlay) },
        );
        let strip = tab.strip(viewed);
        let indent = match strip.has_room_for_minimap(ui, layout.strip, layout.narrow) {
            true => self.view.show_minimap(ui, layout.strip, subject),
            false => 0.0,
        };
        self.pending
            .extend(strip.show(ui, layout.strip, layout.narrow, indent).map(Command::Review));
        Footer { viewed, tab, speed: self.speed, commands: &mut self.pending }.show(ui, part);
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
        let stands_in_play = self.running.is_none()
            && !self.playback.is_seeking()
            && self.playback.shown().status() == Status::Playing;
        let current = self.playback.current();
        // Whatever is asked for is to be seen.
        let was_in_front = self.place == Place::InFront;
        if was_in_front && !matches!(command, ReviewCommand::Tab(_)) {
            self.place = Place::Beside;
        }
        self.panel.turn_for(command);
        match self.panel.tab_mut().run(ctx, command, &self.playback)? {
            ReviewCommand::Tab(by) => {
                self.panel.turn(by);
                let said = text::Said { title: self.panel.tab().name(), body: String::new() };
                speech::say(ctx, said.in_one_line());
            }
            ReviewCommand::Summary if was_in_front => {}
            ReviewCommand::Summary => {
                self.place = match (self.panel_width(ctx), self.place) {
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
            ReviewCommand::ToEvent(index) => {
                self.running = None;
                self.playback.go_to_event(index);
            }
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
            ReviewCommand::Race => return Some(Command::Race(self.playback.whole())),
            ReviewCommand::StepBack => self.playback.turn_proof_back(),
            ReviewCommand::Why | ReviewCommand::TryFromHere | ReviewCommand::WholePath => {}
            ReviewCommand::Click(_)
            | ReviewCommand::BestRoute { .. }
            | ReviewCommand::CloseRoute => {}
            ReviewCommand::Speed(speed) => {
                self.speed = speed;
                self.running = self.running.map(|_| (ctx.time(), self.playback.time_ms()));
            }
        }
        None
    }
}
