//! Files that are read or written off the drawing thread, while the window waits for them.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::App;
use super::state::Loaded;
use crate::formats::Contents;
use crate::formats::notation::{self, Found, Reading};
use crate::game::{Game, Mode};
use crate::gui::dialogs::{Dialog, Offer};
use crate::gui::screens::{Review, Screen};
use crate::platform::{Opened, ProgramError, open_any, read_text};
use crate::replay::Ghost;
use crate::session::{BoardSource, Playback, Waker};
use crate::store::{DataDir, GameId, StoreError, Unfinished};
use crate::text::{self, tr};

/// An ordinary game opens in less, and so with no flicker.
const QUICK_LOAD: Duration = Duration::from_millis(60);

impl App {
    /// Reviews a replay, plays a board, or analyses a position.
    pub fn open_file(&mut self, file: &Path) {
        let file = file.to_owned();
        self.load(move |_, waker| match open_any(&file).map_err(ProgramError::into_message)? {
            Opened::Text(bytes) => (read_text(&file, &bytes, notation::read).map(Loaded::Opened))
                .map_err(ProgramError::into_message),
            Opened::Other(Contents::Board(layout)) => {
                let found = Found::Board(Arc::unwrap_or_clone(layout), Mode::Classic);
                Ok(Loaded::Opened(Reading { found, notes: Vec::new() }))
            }
            Opened::Other(Contents::Replay(replay)) => {
                Ok(Loaded::Review(Playback::new(*replay, waker).into(), None))
            }
        });
    }

    pub(super) fn review_kept(&mut self, game: GameId) {
        self.load(move |dir, waker| {
            let replay = dir.read_replay(game).map_err(worded)?;
            Ok(Loaded::Review(Playback::new(replay, waker).into(), Some(game)))
        });
    }

    pub(super) fn review_current(&mut self) {
        let live = self.session.live();
        let (game, replay) = (live.id(), self.session.profile.replay_of(live.saved()));
        self.load(move |_, waker| {
            Ok(Loaded::Review(Playback::new(replay(), waker).into(), Some(game)))
        });
    }

    pub(super) fn race(&mut self, game: Arc<Game>) {
        self.load(move |_, _| {
            let ghost = Ghost::new(&game).ok_or_else(|| tr!("race-none"))?;
            Ok(Loaded::Board(BoardSource::Race(ghost.into())))
        });
    }

    pub(super) fn list_unfinished(&mut self) {
        let replaced = self.session.replaced().map(|live| Unfinished::of(live.saved()));
        self.load(|mut dir, _| {
            let left = dir.unfinished_games().map_err(worded)?;
            Ok(Loaded::Unfinished(replaced.into_iter().chain(left).collect()))
        });
    }

    pub(super) fn resume(&mut self, game: Unfinished) {
        if self.session.replaced().is_some_and(|live| live.id() == game.game) {
            self.session.bring_back();
            return;
        }
        self.load(move |dir, _| {
            let claimed = dir.claim_unfinished(&game).map_err(worded)?;
            claimed
                .map(|claimed| Loaded::Game(claimed.into()))
                .ok_or_else(|| tr!("unfinished-taken"))
        });
    }

    /// Shows what has been loaded, if it comes within `timeout`.
    pub(super) fn take_loaded(&mut self, timeout: Duration) {
        let Some(loaded) = self.loading.as_ref().and_then(|job| job.finished(timeout)) else {
            return;
        };
        self.loading = None;
        match loaded {
            Ok(Loaded::Board(source)) => self.start(source),
            Ok(Loaded::Opened(Reading { found: Found::Board(layout, mode), notes }))
                if notes.is_empty() =>
            {
                self.start(BoardSource::Known(layout.into(), mode))
            }
            Ok(
                Loaded::Opened(Reading { found, notes }) | Loaded::Pasted(Reading { found, notes }),
            ) => match found {
                Found::Board(layout, mode) => {
                    self.dialog = Some(Dialog::Offer(Offer { layout: layout.into(), mode, notes }))
                }
                Found::Position(draft) => self.analyse_draft(draft, notes),
            },
            Ok(Loaded::NotPasted(words)) => self.show_error(tr!("not-pasted"), words),
            Ok(Loaded::Game(claimed)) => self.session.resume(*claimed),
            Ok(Loaded::Unfinished(games)) => self.dialog = Some(Dialog::Unfinished(games)),
            Ok(Loaded::Review(playback, game)) => {
                let kept = game.map(|game| (game, self.session.profile.stars().contains(&game)));
                self.screens.pop_if(|screen| matches!(screen, Screen::Review(_)));
                self.screens.push(Screen::Review(Review::new(*playback, kept).into()));
                self.dialog_under =
                    self.dialog.take().filter(|dialog| matches!(dialog, Dialog::Scores(_)));
            }
            Ok(Loaded::Export(bytes, name, format)) => {
                self.file_dialogs.ask_to_save(&self.session, &name, format, bytes)
            }
            Ok(Loaded::Exported) => {}
            Ok(Loaded::NotExported(words)) => self.show_error(tr!("not-exported"), words),
            Err(words) => self.show_error(tr!("not-opened"), words),
        }
    }

    /// While it takes long it stands in for any dialog, and closing it gives the result up.
    pub(super) fn show_loading(&mut self, ctx: &Context) {
        let mut waiting = Dialog::Message { title: tr!("loading"), paragraphs: Vec::new() };
        if !waiting.show(ctx, &self.session, &mut Vec::new()) {
            self.loading = None;
            ctx.request_repaint();
        }
    }

    pub(super) fn load(
        &mut self,
        work: impl FnOnce(DataDir, &Waker) -> Result<Loaded, String> + Send + 'static,
    ) {
        let (language, waker) = (text::language(), Arc::clone(self.session.waker()));
        self.loading = Some(self.session.read(move |dir| {
            text::set_language(Some(&language));
            work(dir, &waker)
        }));
        self.pause_if_covered();
        self.take_loaded(QUICK_LOAD);
    }
}

fn worded(error: StoreError) -> String {
    text::store_error(&error)
}
