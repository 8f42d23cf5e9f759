//! What the window holds, and what covers the game.

use super::files::FileDialogs;
use super::window::Window;
use crate::game::Action;
use crate::gui::dialogs::Dialog;
use crate::gui::screens::{Play, Review, Screen};
use crate::replay::Replay;
use crate::session::{BoardSource, Session};
use crate::store::{GameId, Notice};

pub struct App {
    pub(super) session: Session,
    pub(super) window: Window,
    pub(super) play: Play,
    /// What lies over the game; the last one shows.
    pub(super) screens: Vec<Screen>,
    pub(super) dialog: Option<Dialog>,
    /// The scores that a review was opened from, which come back after it.
    pub(super) dialog_under: Option<Dialog>,
    pub(super) file_dialogs: FileDialogs,
    /// The game that was paused by being covered, and that goes on when it is uncovered.
    pub(super) paused_by_cover: Option<GameId>,
    pub(super) notices: Vec<Notice>,
    pub(super) undrawn_frames: u8,
}

impl App {
    /// The context must have had [`crate::gui::install_fonts`] before the first frame.
    pub fn new(session: Session) -> Self {
        Self {
            window: Window::default(),
            play: Play::new(&session),
            session,
            screens: Vec::new(),
            dialog: None,
            dialog_under: None,
            file_dialogs: FileDialogs::default(),
            paused_by_cover: None,
            notices: Vec::new(),
            undrawn_frames: 0,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub(super) fn start(&mut self, source: BoardSource) {
        self.session.start(source);
        self.uncover_game();
        self.play.fit_view(&self.session);
    }

    pub(super) fn review(&mut self, replay: Replay, id: Option<GameId>) {
        let kept = id.map(|id| (id, self.session.profile.stars().contains(&id)));
        self.screens.pop_if(|screen| matches!(screen, Screen::Review(_)));
        self.screens.push(Screen::Review(Review::new(replay, kept, &self.session).into()));
        self.dialog_under = self.dialog.take().filter(|dialog| matches!(dialog, Dialog::Scores(_)));
        self.pause_if_covered();
    }

    pub(super) fn show_error(&mut self, title: String, words: String) {
        self.dialog = Some(Dialog::Message { title, paragraphs: vec![words] });
        self.pause_if_covered();
    }

    pub(super) fn uncover_game(&mut self) {
        self.screens.clear();
        (self.dialog, self.dialog_under) = (None, None);
    }

    fn is_covered(&self) -> bool {
        self.dialog.is_some() || !self.screens.is_empty() || self.file_dialogs.is_open()
    }

    pub(super) fn pause_if_covered(&mut self) {
        if self.is_covered() && self.session.act(Action::Pause).is_ok() {
            self.paused_by_cover = Some(self.session.live().id());
        }
    }

    pub(super) fn resume_if_uncovered(&mut self) {
        if !self.is_covered() && self.paused_by_cover.take() == Some(self.session.live().id()) {
            self.session.act(Action::Resume).ok();
        }
    }
}
