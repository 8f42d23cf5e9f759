//! The screens that lie over the game.

use egui::Ui;

use super::App;
use crate::board::Grid;
use crate::gui::command::Command;
use crate::gui::dialogs::Dialog;
use crate::gui::drill::PuzzleScreen;
use crate::gui::progress::Progress;
use crate::gui::review::{Request, Review};
use crate::replay::Replay;
use crate::store::GameId;
use crate::text::tr;

pub(super) enum Screen {
    Review(Box<Review>),
    Puzzles(Box<PuzzleScreen>),
    Progress(Box<Progress>),
}

impl App {
    pub(super) fn go_back(&mut self) {
        self.screens.pop();
        self.dialog = self.dialog_under.take();
        if let Some(Screen::Progress(progress)) = self.screens.last_mut() {
            progress.stars = self.session.stars();
        }
    }

    pub(super) fn uncover_game(&mut self) {
        self.screens.clear();
        (self.dialog, self.dialog_under) = (None, None);
    }

    pub(super) fn show_screen(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let has_screen_under = self.screens.len() > 1 || self.dialog_under.is_some();
        let back = || if has_screen_under { tr!("back") } else { tr!("back-to-game") };
        match self.screens.last_mut() {
            None => {
                self.play.show(ui, &self.session, &self.notices, self.dialog.is_none(), commands)
            }
            Some(Screen::Progress(progress)) => {
                progress.show(ui, &mut self.session, back(), commands)
            }
            Some(Screen::Puzzles(drill)) => {
                commands.extend(drill.show(ui, &mut self.session, back()).then_some(Command::Back));
            }
            Some(Screen::Review(review)) => match review.show(ui, &mut self.session, back()) {
                None => {}
                Some(Request::Back) => commands.push(Command::Back),
                Some(Request::Play) => {
                    self.uncover_game();
                    self.held = Some(self.session.live().id());
                }
                Some(Request::Export(format)) => {
                    let replay = review.playback.replay.clone();
                    self.export(replay, format);
                }
            },
        }
    }

    pub(super) fn grid_shown(&self) -> Grid {
        let shown = self.screens.last().and_then(|screen| match screen {
            Screen::Review(review) => Some(review.playback.shown().grid()),
            Screen::Puzzles(drill) => Some(drill.puzzle()?.position.grid()),
            Screen::Progress(_) => None,
        });
        shown.unwrap_or(self.session.live().game().grid())
    }

    pub(super) fn review(&mut self, replay: Replay, id: Option<GameId>) {
        self.screens.pop_if(|screen| matches!(screen, Screen::Review(_)));
        self.screens.push(Screen::Review(Review::new(replay, id, &mut self.session).into()));
        self.dialog_under = self.dialog.take().filter(|dialog| matches!(dialog, Dialog::Scores(_)));
        self.hold_game();
    }
}
