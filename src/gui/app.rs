use std::path::Path;
use std::time::Duration;

use egui::{Context, Event, Key, Popup, Ui, ViewportCommand};

use super::command::Command;
use super::dialogs::Dialog;
use super::files::{self, Picked, Picking};
use super::play::Play;
use super::practice::Practice;
use super::progress::Progress;
use super::review::{Request, Review};
use super::window::Window;
use super::{PATIENCE, look, speech};
use crate::board::Grid;
use crate::formats::code::{self, CodeError};
use crate::formats::{Contents, Format};
use crate::game::{Action, Mode, Move, Status};
use crate::live::{BoardSource, Dealing, Session};
use crate::options::{open_file, save_file};
use crate::review::Replay;
use crate::store::{GameId, Notice, Table};
use crate::text::{self, tr};

/// The window's contents.
pub struct App {
    session: Session,
    window: Window,
    play: Play,
    /// What lies over the game; the last one shows.
    screens: Vec<Screen>,
    dialog: Option<Dialog>,
    picking: Option<Picking>,
    /// The game that was paused by being covered, and that goes on when it is uncovered.
    held: Option<GameId>,
    notices: Vec<Notice>,
}

enum Screen {
    Review(Box<Review>),
    Practice(Box<Practice>),
    Progress(Box<Progress>),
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
            picking: None,
            held: None,
            notices: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Reviews a replay, or plays a board.
    pub fn open_file(&mut self, file: &Path) {
        match open_file(file) {
            Ok(Contents::Board(layout)) => self.start(BoardSource::Known(layout, Mode::Classic)),
            Ok(Contents::Replay(replay)) => self.review(*replay, None),
            Err(failure) => self.complain(tr!("not-opened"), failure.into_message()),
        }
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
        self.notices.extend(self.session.take_notices());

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
        if let Some(wait) = self.session.next_tick() {
            ui.request_repaint_after(wait);
        }
    }

    pub fn close(&mut self) {
        self.window.remember(&mut self.session);
        self.session.close();
    }

    fn keep_time(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.session.pause();
        }
        self.session.tick();
    }

    fn handle(&mut self, ctx: &Context, event: &Event) {
        let covered = self.dialog.is_some() || Popup::is_any_open(ctx);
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
            (_, _, Some(Screen::Practice(practice))) => {
                practice.handle(ctx, event, &mut self.session)
            }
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
                Err(trouble) => self.complain(tr!("not-opened"), text::trouble(&trouble)),
            },
            Command::Practice => {
                self.screens.push(Screen::Practice(Practice::new(session, false).into()))
            }
            Command::Progress => self.screens.push(Screen::Progress(Progress::new(session).into())),
            Command::Back => self.go_back(),
            Command::OpenFile => drop(self.picking.get_or_insert_with(|| files::to_open(session))),
            Command::Daily => self.dialog = Some(Dialog::daily(session)),
            Command::Share => self.dialog = Some(Dialog::Share(Default::default())),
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
        self.dialog.is_some() || !self.screens.is_empty() || self.picking.is_some()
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

    fn go_back(&mut self) {
        self.screens.pop();
        if let Some(Screen::Progress(progress)) = self.screens.last_mut() {
            progress.stars = self.session.stars();
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let has_screen_under = self.screens.len() > 1;
        let back = || if has_screen_under { tr!("back") } else { tr!("back-to-game") };
        match self.screens.last_mut() {
            None => {
                self.play.show(ui, &self.session, &self.notices, self.dialog.is_none(), commands)
            }
            Some(Screen::Progress(progress)) => {
                progress.show(ui, &mut self.session, back(), commands)
            }
            Some(Screen::Practice(practice)) => {
                commands
                    .extend(practice.show(ui, &mut self.session, back()).then_some(Command::Back));
            }
            Some(Screen::Review(review)) => match review.show(ui, &mut self.session, back()) {
                None => {}
                Some(Request::Back) => commands.push(Command::Back),
                Some(Request::Play) => {
                    self.screens.clear();
                    self.held = Some(self.session.live().id());
                }
                Some(Request::Export(format)) => {
                    let replay = review.playback.replay.clone();
                    self.export(replay, format);
                }
            },
        }
    }

    fn grid_shown(&self) -> Grid {
        let shown = self.screens.last().and_then(|screen| match screen {
            Screen::Review(review) => Some(review.playback.shown().grid()),
            Screen::Practice(practice) => Some(practice.puzzle()?.position.grid()),
            Screen::Progress(_) => None,
        });
        shown.unwrap_or(self.session.live().game().grid())
    }

    fn review(&mut self, replay: Replay, id: Option<GameId>) {
        self.screens.pop_if(|screen| matches!(screen, Screen::Review(_)));
        self.screens.push(Screen::Review(Review::new(replay, id, &mut self.session).into()));
        self.dialog = None;
        self.hold_game();
    }

    fn start(&mut self, source: BoardSource) {
        self.session.start(source);
        self.screens.clear();
        self.dialog = None;
        self.play.fit_view(&self.session);
    }

    fn complain(&mut self, title: String, words: String) {
        self.dialog = Some(Dialog::message(title, words));
        self.hold_game();
    }

    fn paste(&mut self, text: &str) {
        match code::read(text) {
            Ok((layout, mode)) => self.start(BoardSource::Known(layout.into(), mode)),
            // The dialog's field shows the fault, and a stray paste is no reason to stop a game.
            Err(error) if self.dialog.is_some() || error == CodeError::NotACode => {}
            Err(error) => self.complain(tr!("not-opened"), text::code_error(error)),
        }
    }

    fn export(&mut self, replay: Replay, format: Format) {
        let name = format!("minesweeper-{}", text::clock(replay.game.time_ms()).replace(':', "-"));
        match format.write(&Contents::Replay(replay.into())) {
            Ok(bytes) => drop(
                self.picking
                    .get_or_insert_with(|| files::to_save(&self.session, &name, format, bytes)),
            ),
            Err(why) => self.complain(tr!("not-exported"), text::inexpressible(format, why)),
        }
    }

    /// Those that were dropped on the window, or picked in a file dialog.
    fn take_files(&mut self, ctx: &Context) {
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let picked = self.picking.as_ref().and_then(|picking| picking.finished(Duration::ZERO));
        self.picking.take_if(|_| picked.is_some());
        match picked.flatten().or(dropped.map(Picked::Open)) {
            Some(Picked::Open(file)) => self.open_file(&file),
            Some(Picked::Save(file, bytes)) => {
                if let Err(failure) = save_file(&file, &bytes) {
                    self.complain(tr!("not-exported"), failure.into_message());
                }
            }
            None => {}
        }
    }
}

impl eframe::App for App {
    /// The only call that a minimised window still gets.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.keep_time(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
