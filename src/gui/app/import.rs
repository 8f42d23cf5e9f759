//! Recordings that come into the history.

use std::path::PathBuf;

use egui::Context;

use super::App;
use crate::gui::command::ImportCommand;
use crate::gui::dialogs::Dialog;
use crate::gui::screens::{Learn, Progress, Screen};
use crate::platform::import_request;
use crate::session::ImportTask;

impl App {
    pub(super) fn run_import(&mut self, command: ImportCommand) {
        match command {
            ImportCommand::Show => self.show_imports(ImportTask::List),
            ImportCommand::PickFiles => self.file_dialogs.ask_for_recordings(&self.session),
            ImportCommand::PickFolder => self.file_dialogs.ask_for_folder(&self.session),
            ImportCommand::Run(task) => self.session.importing.add(task),
            ImportCommand::Stop => self.session.importing.stop(),
        }
    }

    pub(super) fn import(&mut self, paths: Vec<PathBuf>) {
        self.show_imports(ImportTask::Import(import_request(paths)));
        self.pause_if_covered();
    }

    pub(super) fn catch_up_on_imports(&mut self) {
        let waker = self.session.waker().clone();
        self.session.importing.catch_up(self.session.profile.dir(), &waker);
    }

    /// An import goes on when its dialog is closed.
    pub(super) fn work_on_imports(&mut self, ctx: &Context) {
        let waker = self.session.waker().clone();
        let session = &mut self.session;
        if !session.importing.work(session.profile.dir(), &waker) {
            return;
        }
        // Scores tell of a failure when they are opened.
        session.profile.reload_leaderboard().ok();
        for screen in &mut self.screens {
            match screen {
                Screen::Progress(progress) => **progress = Progress::new(session),
                Screen::Games(games) => games.reload(session),
                Screen::Learn(learn) => **learn = Learn::new(session),
                _ => {}
            }
        }
        ctx.request_repaint();
    }

    fn show_imports(&mut self, task: ImportTask) {
        self.session.importing.add(task);
        self.dialog = Some(Dialog::Import(Default::default()));
    }
}
