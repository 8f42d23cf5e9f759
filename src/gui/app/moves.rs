//! Plays an action in the game, and shows, sounds and says what came of it.

use egui::Context;

use super::{App, sounds};
use crate::game::{Action, Effect, Move};
use crate::gui::screens::Blocked;
use crate::gui::widgets::speech;
use crate::platform::Sound;
use crate::session::Acted;
use crate::text::{self, tr};

impl App {
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        let played = if let Action::Move(played) = action { Some(played) } else { None };
        match self.session.act(action) {
            Ok(Acted::Applied(effect)) => self.follow(ctx, played, effect),
            Ok(Acted::StartIs(start)) => {
                let [row, col] = start.numbered();
                speech::say(ctx, tr!("start-at", row = row, col = col));
                self.play.blocked = Some(Blocked::OffStart);
            }
            // A finished game refuses a move too, which needs no remark.
            Ok(Acted::Dealing) | Err(_) => {}
        }
    }

    /// Shows and says what an action has done.
    pub(super) fn follow(&mut self, ctx: &Context, played: Option<Move>, effect: Effect) {
        if let Some(played) = played {
            self.play.follow_move(ctx, played, effect, &self.session);
        }
        self.sound(match sounds::of_move(played, effect, self.session.live().game()) {
            Some(Sound::Win) if self.session.place() == Some(1) => Some(Sound::Record),
            sound => sound,
        });
        if let Some(words) = text::effect(effect, self.session.live().game()) {
            speech::say(ctx, words);
        }
    }
}
