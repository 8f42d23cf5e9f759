//! The window's contents, frame by frame.

use std::mem::discriminant;
use std::time::Duration;

use egui::{Context, Event, Id, Popup, Ui, ViewportCommand};

use super::App;
use super::window::NewSize;
use crate::game::Action;
use crate::gui::bindings::{self, Keymap, Scope};
use crate::gui::command::Command;
use crate::gui::dialogs::Dialog;
use crate::gui::screens::Screen;
use crate::gui::theme;
use crate::gui::widgets::{focus, speech};
use crate::session::Dealing;
use crate::store::{Notice, StoreError};
use crate::text::tr;

/// How long a frame waits for background work. Nearly always that is enough, and nothing flickers.
const JOB_TIMEOUT: Duration = Duration::from_millis(3);
/// Wayland does not say that a window is hidden; it only stops asking for frames.
const UNDRAWN_FRAMES_TO_PAUSE: u8 = 4;

impl App {
    /// One frame. Input comes first, so that a move shows in the frame that received it.
    pub fn show(&mut self, ui: &mut Ui) {
        theme::apply_theme(ui, self.session.profile.settings());
        ui.set_style(ui.global_style());
        Keymap::new(&self.session.profile.settings().keys).apply(ui);
        let ctx = ui.ctx().clone();
        self.session.on_work_done(move || ctx.request_repaint());
        self.keep_time(ui);
        self.ask_before_losing(ui);
        self.take_files(ui);
        self.take_loaded(Duration::ZERO);
        self.play.fit_view(&self.session);
        for event in ui.input(|input| input.events.clone()) {
            if let Some(command) = self.handle(ui, &event) {
                self.run(ui, command);
            }
        }
        let waited = match self.screens.last_mut() {
            Some(screen) => screen.wait(ui, &self.session),
            None => self.play.wait(ui, &self.session),
        };
        if let Some(command) = waited {
            self.run(ui, command);
        }
        if let Some((played, effect)) = self.session.work(JOB_TIMEOUT) {
            self.follow(ui, Some(played), effect);
            self.pause_if_covered();
        }
        self.work_on_imports(ui);
        self.take_notices();

        let mut commands = Vec::new();
        self.work_for_screen(ui);
        self.resume_if_uncovered();
        focus::begin(ui, self.front());
        self.show_screen(ui, &mut commands);
        let closed = if self.is_loading() {
            self.show_loading(ui);
            None
        } else {
            self.dialog.take_if(|dialog| !dialog.show(ui, &self.session, &mut commands))
        };
        if closed.is_some() {
            ui.request_repaint();
        }
        let is_outdated = closed.is_some() || !commands.is_empty();
        for command in commands {
            self.run(ui, command);
        }
        self.resume_if_uncovered();
        speech::show(ui, focus::end(ui, is_outdated));
        theme::square_off(ui);
        let grid =
            self.screens.last().and_then(Screen::grid).unwrap_or(self.session.live().game().grid());
        let is_reviewing = matches!(self.screens.last(), Some(Screen::Review(_)));
        let size = self.window.follow(ui, grid, is_reviewing, self.session.profile.settings());
        self.remember(size);
        if matches!(self.session.live().dealing(), Some(Dealing::Running { .. })) {
            ui.request_repaint_after(Duration::from_millis(100));
        }
        self.wake_for_next_tick(ui);
    }

    pub fn close(&mut self) {
        let size = self.window.take_new_size();
        self.remember(size);
        self.session.close();
    }

    /// Keeps the window open while quitting would lose play, and closes it once that is saved after all.
    fn ask_before_losing(&mut self, ctx: &Context) {
        let is_closing = ctx.input(|input| input.viewport().close_requested()) && !self.may_lose;
        if is_closing {
            self.session.profile.save();
        }
        let is_unsaved = self.session.profile.has_unsaved_play();
        if is_closing && is_unsaved {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            (self.dialog, self.loading) = (Some(Dialog::Unsaved), None);
            self.pause_if_covered();
        } else if !is_unsaved
            && self.dialog.take_if(|dialog| matches!(dialog, Dialog::Unsaved)).is_some()
        {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Tells apart the screens and dialogs that can be in front.
    fn front(&self) -> Id {
        let screen = self.screens.last().map(discriminant);
        let dialog = self.dialog.as_ref().map(discriminant);
        Id::unique((self.screens.len(), screen, dialog, self.is_loading()))
    }

    fn remember(&mut self, size: Option<NewSize>) {
        if let Some(size) = size {
            self.session.profile.change_settings(move |settings| size.store_in(settings));
        }
    }

    /// Hands the screen in front what has been loaded for it.
    fn work_for_screen(&mut self, ctx: &Context) {
        // A dialog can delete the game that a card offers to resume.
        match self.screens.is_empty() && !matches!(self.dialog, Some(Dialog::Unfinished(_))) {
            true => self.play.overview.work(&self.session),
            false => self.play.overview.refresh(),
        }
        let is_in_front = self.dialog.is_none() && !self.is_loading();
        match self.screens.last_mut() {
            Some(Screen::Analysis(analysis)) => {
                analysis.board.work(self.session.waker(), JOB_TIMEOUT)
            }
            Some(Screen::Review(review)) => {
                review.work(ctx, self.session.profile.settings(), JOB_TIMEOUT)
            }
            Some(Screen::Puzzles(puzzles)) => puzzles.run.work(&mut self.session, JOB_TIMEOUT),
            Some(Screen::Progress(progress)) => progress.work(is_in_front, JOB_TIMEOUT),
            Some(Screen::Games(games)) => games.work(&self.session, JOB_TIMEOUT),
            Some(Screen::Learn(learn)) => learn.work(&mut self.session.profile, JOB_TIMEOUT),
            _ => {}
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let has_screen_under = self.screens.len() > 1 || self.dialog_under.is_some();
        match self.screens.last_mut() {
            Some(screen) if has_screen_under => {
                screen.show(ui, tr!("back"), &self.session, commands)
            }
            Some(screen) => screen.show(ui, tr!("back-to-game"), &self.session, commands),
            None => {
                self.play.show(ui, &self.session, &self.notices, self.dialog.is_none(), commands)
            }
        }
    }

    fn take_notices(&mut self) {
        // What a load finds wrong belongs over the screen that it opens.
        if self.is_loading() {
            return;
        }
        let notices = self.session.profile.take_notices();
        // The strip that would tell of damage is hidden, and the screen shows what is missing.
        let is_damage = |notice: &Notice| {
            matches!(
                notice,
                Notice::Damaged(_)
                    | Notice::Unknown(_)
                    | Notice::Error(StoreError::DamagedImport(_))
            )
        };
        if !self.screens.is_empty() && self.dialog.is_none() && notices.iter().any(is_damage) {
            self.dialog = Some(Dialog::notices(&notices));
        } else {
            self.notices.extend(notices);
        }
    }

    fn keep_time(&mut self, ctx: &Context) {
        let is_hidden = ctx.input(|input| input.viewport().visible()) == Some(false);
        if is_hidden || self.undrawn_frames >= UNDRAWN_FRAMES_TO_PAUSE {
            self.session.act(Action::Pause).ok();
        }
        self.session.tick();
    }

    fn wake_for_next_tick(&self, ctx: &Context) {
        if let Some(wait) = self.session.next_tick() {
            ctx.request_repaint_after(wait);
        }
    }

    fn handle(&mut self, ctx: &Context, event: &Event) -> Option<Command> {
        let covered = self.dialog.is_some()
            || self.is_loading()
            || self.file_dialogs.is_open()
            || Popup::is_any_open(ctx);
        if covered || !self.screens.is_empty() {
            self.play.controls.skip(ctx, event);
        }
        if let Event::Paste(text) = event
            && !self.is_for_field(ctx, text)
        {
            ctx.input_mut(|input| input.events.retain(|other| !matches!(other, Event::Paste(_))));
            self.paste(text.clone());
            return None;
        }
        match (bindings::command(ctx, Scope::Everywhere, event), self.screens.last_mut()) {
            _ if matches!(&self.dialog, Some(Dialog::Keys(keys)) if keys.awaits_key()) => None,
            (Some(Command::Quit), _) => Some(Command::Quit),
            _ if covered => None,
            (Some(command), _) => Some(command),
            (None, Some(screen)) => screen.handle(ctx, event, &self.session),
            (None, None) => bindings::command(ctx, Scope::Game, event)
                .or_else(|| self.play.handle(ctx, event, &self.session)),
        }
    }
}

impl eframe::App for App {
    /// Comes before each frame, and is the only call that a hidden window still gets.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.undrawn_frames = self.undrawn_frames.saturating_add(1);
        self.ask_before_losing(ctx);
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
