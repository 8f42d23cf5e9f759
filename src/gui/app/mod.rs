//! The window's contents, frame by frame.

mod exchange;
mod screens;

use std::time::Duration;

use egui::{Context, Event, Key, Popup, Ui, ViewportCommand};

use self::screens::Screen;
use super::command::Command;
use super::dialogs::Dialog;
use super::drill::PuzzleScreen;
use super::files::FileDialogs;
use super::play::Play;
use super::progress::Progress;
use super::window::Window;
use super::{PATIENCE, look, speech};
use crate::game::{Action, Move, Status};
use crate::session::{Dealing, Session};
use crate::store::{GameId, Notice, Table};
use crate::text::{self, tr};

/// Wayland does not say that a window is hidden; it only stops asking for frames.
const UNDRAWN_FRAMES_TO_PAUSE: u8 = 4;

pub struct App {
    session: Session,
    window: Window,
    play: Play,
    /// What lies over the game; the last one shows.
    screens: Vec<Screen>,
    dialog: Option<Dialog>,
    /// The scores that a review was opened from, which come back after it.
    dialog_under: Option<Dialog>,
    pub(super) file_dialogs: FileDialogs,
    /// The game that was paused by being covered, and that goes on when it is uncovered.
    held: Option<GameId>,
    notices: Vec<Notice>,
    undrawn_frames: u8,
}

impl App {
    /// The context must have had [`super::install_fonts`] before the first frame.
    pub fn new(session: Session) -> Self {
        Self {
            window: Window::new(&session),
            play: Play::new(&session),
            session,
            screens: Vec::new(),
            dialog: None,
            dialog_under: None,
            file_dialogs: FileDialogs::default(),
            held: None,
            notices: Vec::new(),
            undrawn_frames: 0,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// One frame. Input comes first, so that a move shows in the frame that received it.
    pub fn show(&mut self, ui: &mut Ui) {
        look::apply_theme(ui, self.session.settings());
        ui.set_style(ui.global_style());
        let ctx = ui.ctx().clone();
        self.session.on_work_done(move || ctx.request_repaint());
        self.keep_time(ui);
        self.take_files(ui);
        self.play.fit_view(&self.session);
        for event in ui.input(|input| input.events.clone()) {
            self.handle(ui, &event);
        }
        self.play.wait(ui, &mut self.session);
        if let Some((played, effect)) = self.session.work(PATIENCE) {
            self.play.follow_move(ui, played, effect, &self.session);
        }
        self.take_notices();

        let mut commands = Vec::new();
        self.show_screen(ui, &mut commands);
        if self
            .dialog
            .take_if(|dialog| !dialog.show(ui, &mut self.session, &mut commands))
            .is_some()
        {
            ui.request_repaint();
        }
        for command in commands {
            self.run(ui, command);
        }
        self.release_game();
        speech::show(ui);
        self.window.follow(ui, self.grid_shown(), &mut self.session);
        if matches!(self.session.live().dealing(), Some(Dealing::Running { .. })) {
            ui.request_repaint_after(Duration::from_millis(100));
        }
        self.wake_for_next_tick(ui);
    }

    pub fn close(&mut self) {
        self.window.remember(&mut self.session);
        self.session.close();
    }

    fn take_notices(&mut self) {
        let notices = self.session.take_notices();
        // The strip that would tell of damage is hidden, and the screen shows what is missing.
        let is_damage = |notice: &Notice| matches!(notice, Notice::Damaged(_));
        if !self.screens.is_empty() && self.dialog.is_none() && notices.iter().any(is_damage) {
            self.dialog = Some(Dialog::notices(&notices));
        } else {
            self.notices.extend(notices);
        }
    }

    fn keep_time(&mut self, ctx: &Context) {
        let is_hidden = ctx.input(|input| input.viewport().visible()) == Some(false);
        if is_hidden || self.undrawn_frames >= UNDRAWN_FRAMES_TO_PAUSE {
            self.session.pause();
        }
        self.session.tick();
    }

    fn wake_for_next_tick(&self, ctx: &Context) {
        if let Some(wait) = self.session.next_tick() {
            ctx.request_repaint_after(wait);
        }
    }

    fn handle(&mut self, ctx: &Context, event: &Event) {
        let covered =
            self.dialog.is_some() || self.file_dialogs.is_open() || Popup::is_any_open(ctx);
        if covered || !self.screens.is_empty() {
            self.play.controls.overhear(ctx, event);
        }
        let is_escape = matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
        match (Command::of_event(event), event, self.screens.last_mut()) {
            (Some(Command::Quit), ..) => self.run(ctx, Command::Quit),
            (_, Event::Paste(text), _) if matches!(self.dialog, None | Some(Dialog::Share(_))) => {
                self.paste(text)
            }
            _ if covered => {}
            (Some(command), _, screen) if screen.is_none() || command.is_global() => {
                self.run(ctx, command)
            }
            (_, _, None) => self.play.handle(ctx, event, &mut self.session),
            (_, _, Some(Screen::Review(review))) => review.handle(ctx, event),
            _ if is_escape => self.run(ctx, Command::Back),
            (_, _, Some(Screen::Puzzles(drill))) => drill.handle(ctx, event, &mut self.session),
            (_, _, Some(Screen::Progress(_))) => {}
        }
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        self.play.come_to_rest();
        let (session, play) = (&mut self.session, &mut self.play);
        let (table, status) = (session.live().table(), session.live().game().status());
        match command {
            Command::NewGame => session.new_game(),
            Command::Level(level) => session.choose(Table { spec: level.spec(), ..table }),
            Command::TryAgain => session.retry(),
            Command::BringBack => drop(session.bring_back()),
            Command::Undo => play.act(ctx, Action::Undo, session),
            Command::Redo => play.act(ctx, Action::Redo, session),
            Command::Pause if status == Status::Paused => drop(session.act(Action::Resume)),
            Command::Pause => session.pause(),
            Command::Hint if status == Status::Playing => drop(session.ask_for_hint()),
            Command::Odds => drop(session.toggle_odds()),
            Command::Dismiss => session.dismiss(),
            Command::NoGuess => session.choose(Table { mode: table.mode.other(), ..table }),
            Command::DealAgain(start) => play.act(ctx, Action::Move(Move::Open(start)), session),
            Command::Fit => play.view.fit(),
            Command::SayNeighbours if status != Status::Paused => {
                speech::say(ctx, text::neighbours(play.view.cursor(), session.live().game()));
            }
            Command::SayStatus => {
                speech::say(ctx, text::status(session.live().game(), session.live().time_ms()))
            }
            Command::Review if status.is_over() => {
                let (replay, id) = (session.live().replay(), session.live().id());
                self.review(replay, Some(id));
            }
            Command::Hint | Command::SayNeighbours | Command::Review => {}
            Command::Watch(game) => match session.read_replay(game) {
                Ok(replay) => self.review(replay, Some(game)),
                Err(error) => self.complain(tr!("not-opened"), text::store_error(&error)),
            },
            Command::Puzzles => {
                self.screens.push(Screen::Puzzles(PuzzleScreen::new(session, false).into()))
            }
            Command::Progress => self.screens.push(Screen::Progress(Progress::new(session).into())),
            Command::Back => self.go_back(),
            Command::OpenFile => self.file_dialogs.ask_to_open(session),
            Command::Daily => self.dialog = Some(Dialog::daily(session)),
            Command::Share => self.dialog = Some(Dialog::share(session)),
            Command::CustomBoard => self.dialog = Some(Dialog::custom_board(session)),
            Command::Scores => self.dialog = Some(Dialog::scores(session, play.latest_score)),
            Command::Settings => self.dialog = Some(Dialog::settings(session)),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Notices => self.dialog = Some(Dialog::notices(&self.notices)),
            Command::ClearNotices => self.notices.clear(),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        self.hold_game();
        self.play.fit_view(&self.session);
        ctx.request_repaint();
    }

    fn is_game_covered(&self) -> bool {
        self.dialog.is_some() || !self.screens.is_empty() || self.file_dialogs.is_open()
    }

    fn hold_game(&mut self) {
        if self.is_game_covered() && self.session.act(Action::Pause).is_ok() {
            self.held = Some(self.session.live().id());
        }
    }

    fn release_game(&mut self) {
        if !self.is_game_covered() && self.held.take() == Some(self.session.live().id()) {
            self.session.act(Action::Resume).ok();
        }
    }

    fn complain(&mut self, title: String, words: String) {
        self.dialog = Some(Dialog::message(title, words));
        self.hold_game();
    }
}

impl eframe::App for App {
    /// Comes before each frame, and is the only call that a hidden window still gets.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.undrawn_frames = self.undrawn_frames.saturating_add(1);
        self.keep_time(ctx);
        self.wake_for_next_tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.undrawn_frames = 0;
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
