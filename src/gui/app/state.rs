//! What the window holds, and what covers the game.

use super::files::FileDialogs;
use super::window::Window;
use crate::formats::Format;
use crate::formats::notation::{Found, Reading};
use crate::game::Action;
use crate::gui::dialogs::Dialog;
use crate::gui::screens::{AnalysisScreen, Play, Screen};
use crate::platform::Sound;
use crate::session::{Acted, BoardSource, Job, Playback, Session};
use crate::store::{Claimed, GameId, Notice, Unfinished};

pub struct App {
    pub(super) session: Session,
    pub(super) window: Window,
    pub(super) play: Play,
    /// What lies over the game; the last one shows.
    pub(super) screens: Vec<Screen>,
    pub(super) left_analysis: Option<Box<AnalysisScreen>>,
    /// The clipboard is to be asked for its text.
    pub(super) wants_paste: bool,
    pub(super) dialog: Option<Dialog>,
    /// The scores that a review was opened from, which come back after it.
    pub(super) dialog_under: Option<Dialog>,
    pub(super) loading: Option<Job<Result<Loaded, String>>>,
    /// The player has chosen to quit, whatever is unsaved.
    pub(super) may_lose: bool,
    pub(super) file_dialogs: FileDialogs,
    /// The game that was paused by being covered, and that goes on when it is uncovered.
    pub(super) paused_by_cover: Option<GameId>,
    pub(super) notices: Vec<Notice>,
    /// What this frame has to play.
    pub(super) sound: Option<Sound>,
    pub(super) undrawn_frames: u8,
}

pub(super) enum Loaded {
    /// From a file, which is played without asking unless it has notes.
    Opened(Reading<Found>),
    Pasted(Reading<Found>),
    NotPasted(String),
    Board(BoardSource),
    /// With the game's id, if it is one of the player's own.
    Review(Box<Playback>, Option<GameId>),
    Unfinished(Vec<Unfinished>),
    Game(Box<Claimed>),
    ToDelete(Box<Claimed>),
    /// A file to offer, and its name.
    Export(Vec<u8>, String, Format),
    Exported,
    NotExported(String),
}

impl App {
    /// The context must have had [`crate::gui::install_fonts`] before the first frame.
    pub fn new(session: Session) -> Self {
        crate::text::group_digits();
        Self {
            window: Window::default(),
            play: Play::new(&session),
            session,
            screens: Vec::new(),
            left_analysis: None,
            wants_paste: false,
            dialog: None,
            dialog_under: None,
            loading: None,
            may_lose: false,
            file_dialogs: FileDialogs::default(),
            paused_by_cover: None,
            notices: Vec::new(),
            sound: None,
            undrawn_frames: 0,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub(super) fn start(&mut self, source: BoardSource) {
        self.session.start(source);
        self.uncover_game();
        self.play.fit_view(&self.session);
    }

    pub(super) fn show_error(&mut self, title: String, words: String) {
        self.dialog = Some(Dialog::Message { title, paragraphs: vec![words] });
        self.pause_if_covered();
    }

    /// Leaves all but the lowest `kept`. What was typed onto the analysis board is not lost by that.
    pub(super) fn leave_screens(&mut self, kept: usize) {
        for screen in self.screens.drain(kept..) {
            if let Screen::Analysis(mut screen) = screen {
                screen.board.stop();
                self.left_analysis = Some(screen);
            }
        }
    }

    pub(super) fn uncover_game(&mut self) {
        self.leave_screens(0);
        (self.dialog, self.dialog_under) = (None, None);
    }

    fn is_covered(&self) -> bool {
        self.dialog.is_some()
            || self.is_loading()
            || !self.screens.is_empty()
            || self.file_dialogs.is_open()
    }

    pub(super) fn pause_if_covered(&mut self) {
        if self.is_covered() && matches!(self.session.act(Action::Pause), Ok(Acted::Applied(_))) {
            self.paused_by_cover = Some(self.session.live().id());
        }
    }

    pub(super) fn resume_if_uncovered(&mut self) {
        if !self.is_covered() && self.paused_by_cover.take() == Some(self.session.live().id()) {
            self.session.act(Action::Resume).ok();
        }
    }
}
