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
use crate::gui::dialogs::{Dialog, Offer, UnfinishedGames};
use crate::gui::screens::{Review, Screen};
use crate::platform::{Opened, ProgramError, open_any, read_text};
use crate::replay::{Ghost, Replay};
use crate::session::{BoardSource, Job, Playback, Waker};
use crate::solver::Cancel;
use crate::store::{Claimed, DataDir, GameId, StoreError, Unfinished};
use crate::text::{self, tr};

/// An ordinary game opens in less, and so with no flicker.
const QUICK_LOAD: Duration = Duration::from_millis(60);

/// What the work of loading has at hand.
pub(super) struct Loader<'a> {
    waker: &'a Waker,
    cancel: &'a Cancel,
}

impl Loader<'_> {
    fn review(&self, replay: Replay, game: Option<GameId>) -> Result<Loaded, String> {
        // To set a review up takes as long again as to read it.
        if self.cancel.is_set() {
            return Err(worded(StoreError::Cancelled));
        }
        Ok(Loaded::Review(Playback::new(replay, self.waker).into(), game))
    }
}

impl App {
    /// Reviews a replay, plays a board, or analyses a position.
    pub fn open_file(&mut self, file: &Path) {
        let file = file.to_owned();
        self.load(move |_, loader| {
            match open_any(&file, loader.cancel).map_err(ProgramError::into_message)? {
                Opened::Text(bytes) => (read_text(&file, &bytes, notation::read)
                    .map(Loaded::Opened))
                .map_err(ProgramError::into_message),
                Opened::Other(Contents::Board(layout)) => {
                    let found = Found::Board(Arc::unwrap_or_clone(layout), Mode::Classic);
                    Ok(Loaded::Opened(Reading { found, notes: Vec::new() }))
                }
                Opened::Other(Contents::Replay(replay)) => loader.review(*replay, None),
            }
        });
    }

    pub(super) fn review_kept(&mut self, game: GameId) {
        self.load(move |dir, loader| {
            loader.review(dir.read_replay(game).map_err(worded)?, Some(game))
        });
    }

    pub(super) fn review_current(&mut self) {
        let live = self.session.live();
        let (game, replay) = (live.id(), self.session.profile.replay_of(live.saved()));
        self.load(move |_, loader| loader.review(replay(), Some(game)));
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
        } else {
            self.claim(game, Loaded::Game);
        }
    }

    pub(super) fn delete_unfinished(&mut self, game: Unfinished) {
        if self.session.replaced().is_some_and(|live| live.id() == game.game) {
            self.session.delete_replaced();
        } else {
            self.claim(game, Loaded::ToDelete);
        }
    }

    fn claim(&mut self, game: Unfinished, purpose: fn(Box<Claimed>) -> Loaded) {
        self.load(move |dir, _| {
            let claimed = dir.claim_unfinished(&game).map_err(worded)?;
            claimed.map(|claimed| purpose(claimed.into())).ok_or_else(|| tr!("unfinished-taken"))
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
            Ok(Loaded::ToDelete(claimed)) => self.session.delete(*claimed),
            Ok(Loaded::Unfinished(games)) => {
                self.dialog = Some(Dialog::Unfinished(UnfinishedGames::new(games)))
            }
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

    /// While it takes long it stands in for any dialog, and closing it stops the work.
    pub(super) fn show_loading(&mut self, ctx: &Context) {
        let mut waiting = Dialog::Message { title: tr!("loading"), paragraphs: Vec::new() };
        if !waiting.show(ctx, &self.session, &mut Vec::new()) {
            self.loading = None;
            ctx.request_repaint();
        }
    }

    pub(super) fn load(
        &mut self,
        work: impl FnOnce(DataDir, Loader<'_>) -> Result<Loaded, String> + Send + 'static,
    ) {
        let (language, waker) = (text::language(), Arc::clone(self.session.waker()));
        let dir = self.session.profile.dir().clone();
        self.loading = Some(Job::spawn(self.session.waker(), move |progress| {
            text::set_language(Some(&language));
            text::group_digits();
            let cancel = &progress.cancel;
            work(dir.in_background(Some(cancel.clone())), Loader { waker: &waker, cancel })
        }));
        self.pause_if_covered();
        self.take_loaded(QUICK_LOAD);
    }
}

fn worded(error: StoreError) -> String {
    text::store_error(&error)
}
