//! How the review is opened, how it takes input, and how it's put together.

use std::time::Duration;

use egui::{Context, Event, FocusDirection, Pos2, Rect, Ui, Vec2, vec2};

use super::footer::{self, BOTTOM_MARGIN};
use super::panel::{self, Panel};
use super::top_bar;
use crate::board::Grid;
use crate::formats::notation::Reading;
use crate::gui::bindings::{Destination, KeyAction, ReviewAction, Scope};
use crate::gui::board::{BoardView, Picture, Subject};
use crate::gui::parts::{self, BoardPane};
use crate::gui::screen::{Command, Host, Screen};
use crate::gui::theme::canvas;
use crate::gui::widgets::speech;
use crate::replay::{Ghost, Replay};
use crate::session::{BoardSource, Playback, Session};
use crate::solver::Cancel;
use crate::store::{DataDir, GameId, StoreError};
use crate::text::{Said, tr};

/// "Try again from here" takes the place of the button that closes a proof, so it ignores a click this soon after.
const SECONDS_AFTER_PROOF: f64 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum PanelPlace {
    /// Beside the board if there is room, and otherwise out of sight.
    Beside,
    Hidden,
    /// In place of the board, because there is no room for both.
    InFront,
}

pub struct Review {
    playback: Playback,
    pane: BoardPane,
    panel: Panel,
    place: PanelPlace,
    /// One of the player's own games, and whether it has a star.
    own: Option<(GameId, bool)>,
    /// When a page of a proof was last turned.
    proof_turned: Option<f64>,
}

impl Review {
    pub fn new(playback: Playback, own: Option<GameId>, session: &Session) -> Self {
        let pane = BoardPane::new(BoardView::new("review", playback.shown().grid()).for_study());
        let own = own.map(|game| (game, session.profile.stars().contains(&game)));
        Self {
            playback,
            pane,
            panel: Panel::new(),
            place: PanelPlace::Beside,
            own,
            proof_turned: None,
        }
    }

    /// This is for a job. It takes as long as reading the replay, so it's skipped if the player has given up.
    pub fn prepare(replay: Replay, cancel: &Cancel) -> Result<Box<Playback>, String> {
        (!cancel.is_set())
            .then(|| Playback::new(replay).into())
            .ok_or_else(|| parts::worded(StoreError::Cancelled))
    }

    pub fn open_stored(game: GameId, host: &mut Host<'_>) {
        Self::open(game, move |dir| dir.read_replay(game), host);
    }

    pub fn open_current(host: &mut Host<'_>) {
        let (live, profile) = (host.session.live(), &host.session.profile);
        let replay = profile.replay_of(live.saved());
        Self::open(live.id(), move |_| Ok(replay()), host);
    }

    fn open(
        game: GameId,
        read: impl FnOnce(DataDir) -> Result<Replay, StoreError> + Send + 'static,
        host: &mut Host<'_>,
    ) {
        let prepare = |dir, cancel: &_| Self::prepare(read(dir).map_err(parts::worded)?, cancel);
        parts::load(host, tr!("not-opened"), prepare, move |playback, host| {
            host.open(Self::new(*playback, Some(game), host.session))
        });
    }

    /// The narrowest window, from `size` to `widest`, that has the panel beside the board.
    pub fn window_for(size: Vec2, grid: Grid, widest: f32) -> Option<Vec2> {
        let board = |size| footer::layout(Rect::from_min_size(Pos2::ZERO, size)).board;
        (0..u16::MAX)
            .map(|more| size + vec2(more.into(), 0.0))
            .take_while(|size| size.x <= widest)
            // A point to spare, as the system rounds to pixels.
            .find(|&size| panel::width_beside(board(size - Vec2::X), grid).is_some())
    }

    /// `None` if the window has no room for it beside the board.
    fn panel_width(&self, ctx: &Context) -> Option<f32> {
        panel::width_beside(footer::layout(canvas(ctx)).board, self.playback.shown().grid())
    }

    /// Draws the board, the strip and the timeline in this part of the window.
    fn show_game(&mut self, ui: &mut Ui, part: Rect, host: &mut Host<'_>) {
        let (layout, playback, tab) = (footer::layout(part), &self.playback, self.panel.tab());
        let ((game, overlay), path) = (tab.board(playback), &tab.path(playback));
        let subject = Subject::Game(game);
        // The focus stays on the title, so that the arrow keys step through the moves.
        self.pane.view.show(
            ui,
            layout.board,
            Picture { path, ..Picture::still(subject, &overlay) },
        );
        let strip = tab.strip(playback);
        let has_minimap = strip.has_room_for_minimap(ui, layout.strip, layout.narrow);
        let indent =
            if has_minimap { self.pane.view.show_minimap(ui, layout.strip, subject) } else { 0.0 };
        host.send_any(strip.show(ui, layout.strip, layout.narrow, indent));
        if let Some(speed) = footer::show(ui, part, tab, playback, host) {
            self.playback.set_speed(speed, ui.time());
        }
    }

    fn review_action(&mut self, action: ReviewAction, host: &mut Host<'_>) {
        let (ctx, was_in_front) = (host.ctx, self.place == PanelPlace::InFront);
        // The panel makes way for whatever the player has asked to see.
        if was_in_front && !matches!(action, ReviewAction::Tab(_)) {
            self.place = PanelPlace::Beside;
        }
        self.panel.turn_for(action);
        let Some(action) = self.panel.tab_mut().act(action, &mut self.playback, ctx) else {
            return;
        };
        let (current, playback) = (self.playback.current(), &mut self.playback);
        match action {
            ReviewAction::To(index) => playback.go_to_move(index),
            ReviewAction::By(moves) => playback.go_to_move(current.saturating_add_signed(moves)),
            ReviewAction::Mistake { next } => {
                playback.go_to_move(playback.mistake(next).unwrap_or(current))
            }
            ReviewAction::Moment { next } => {
                playback.go_to_move(playback.moment(next).unwrap_or(current))
            }
            ReviewAction::PlayOrPause if playback.is_running() => playback.pause(),
            ReviewAction::PlayOrPause => playback.play(ctx.time()),
            ReviewAction::Tab(by) => {
                self.panel.turn(by);
                speech::say(
                    ctx,
                    Said { title: self.panel.tab().name(), body: String::new() }.in_one_line(),
                );
            }
            ReviewAction::Summary if was_in_front => {}
            ReviewAction::Summary => match (self.panel_width(ctx), self.place) {
                (None, _) => {
                    self.place = PanelPlace::InFront;
                    self.playback.pause();
                }
                (_, PanelPlace::Beside) => self.place = PanelPlace::Hidden,
                _ => self.place = PanelPlace::Beside,
            },
            ReviewAction::TryFromHere => {
                let is_stray = ctx.input(|input| input.pointer.any_click())
                    && self
                        .proof_turned
                        .is_some_and(|then| ctx.time() - then < SECONDS_AFTER_PROOF);
                if playback.rests_in_play() && !is_stray {
                    host.send(Command::StartFrom(playback.shown().clone().into()));
                }
            }
            ReviewAction::Race => {
                let game = playback.whole();
                let ghost = move |_, _: &_| Ghost::new(&game).ok_or_else(|| tr!("race-none"));
                parts::load(host, tr!("not-opened"), ghost, |ghost, host| {
                    host.send(Command::Start(BoardSource::Race(ghost.into())))
                });
            }
            ReviewAction::WholePath | ReviewAction::BestRoute { .. } => {}
        }
    }
}

impl Screen for Review {
    fn title(&self) -> String {
        tr!("review")
    }

    fn grid(&self) -> Option<Grid> {
        Some(self.playback.shown().grid())
    }

    fn handle(&mut self, event: &Event, host: &mut Host<'_>) {
        let Event::Key { pressed: true, .. } = event else { return };
        // Once the board has been tabbed to, the arrow keys go from cell to cell.
        let is_on_board = self.pane.view.has_focus(host.ctx);
        if is_on_board {
            self.pane.handle(event, self.playback.shown().position(), host);
        }
        let mut scopes = vec![Scope::Screen, Scope::Review];
        scopes
            .extend((!is_on_board && self.place != PanelPlace::InFront).then_some(Scope::Timeline));
        scopes.extend(self.pane.view.has_keyboard(host.ctx).then_some(Scope::Playback));
        if host.send_key(&scopes, event) {
            host.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    fn act(&mut self, action: KeyAction, host: &mut Host<'_>) -> bool {
        let is_current = self.own.is_some_and(|(game, _)| game == host.session.live().id());
        match action {
            KeyAction::Review(action) => self.review_action(action, host),
            KeyAction::Back if self.place == PanelPlace::InFront => self.place = PanelPlace::Beside,
            KeyAction::Back => {
                return self.panel.tab_mut().dismiss() || self.playback.proof.close();
            }
            KeyAction::Hint if self.panel.tab().has_proofs() => {
                if self.place == PanelPlace::InFront {
                    self.place = PanelPlace::Beside;
                }
                self.proof_turned = Some(host.ctx.time());
                self.playback.explain();
            }
            KeyAction::HintBack => _ = self.playback.proof.turn_back(),
            KeyAction::TryAgain if !is_current => {
                host.send(Command::Start(BoardSource::again(&self.playback.replay.game)))
            }
            KeyAction::Open(Destination::Analysis) => {
                let found = self.playback.shown().position_before_loss().into();
                host.send(Command::Analyse(Some(Reading { found, notes: Vec::new() })));
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, host: &mut Host<'_>) {
        self.playback.catch_up(host.ctx.time());
        self.panel.tab_mut().update(&self.playback, host);
        if self.playback.is_running() {
            host.ctx.request_repaint();
        } else if !self.playback.is_judged() {
            host.ctx.request_repaint_after(Duration::from_millis(100));
        }
    }

    fn leave(&mut self, _: &mut Host<'_>) {
        self.playback.pause();
    }

    fn reload(&mut self, session: &Session) {
        self.own = self.own.map(|(game, _)| (game, session.profile.stars().contains(&game)));
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        let (window, beside) = (canvas(ui), self.panel_width(ui));
        if beside.is_some() && self.place == PanelPlace::InFront {
            self.place = PanelPlace::Beside;
        }
        let beside = beside.filter(|_| self.place == PanelPlace::Beside);
        let has_panel = beside.is_some() || self.place == PanelPlace::InFront;
        top_bar::show(ui, &self.playback.replay, self.own.as_mut(), has_panel, host);

        let mut card = footer::layout(window).board.with_max_y(window.bottom() - BOTTOM_MARGIN);
        if self.place == PanelPlace::InFront {
            let body = self.panel.tab().gist(&self.playback);
            speech::narrate(ui, Said { title: tr!("summary"), body }.in_one_line());
        } else {
            let taken = beside.map_or(0.0, |width| width + panel::GAP);
            self.show_game(ui, window.with_max_x(window.right() - taken), host);
            card.min.x = card.right() - beside.unwrap_or(0.0);
        }
        if has_panel {
            self.panel.show(ui, card, &self.playback, host);
        }
    }
}
