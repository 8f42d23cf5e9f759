//! Which sound goes with what has happened.

use super::App;
use crate::board::Tile;
use crate::game::{Effect, Game, Move, Status};
use crate::platform::Sound;

impl App {
    /// What the last frame has to play, and at what volume.
    pub fn take_sound(&mut self) -> Option<(Sound, u8)> {
        let settings = self.session.profile.settings();
        Some((self.sound.take().filter(|_| settings.sound)?, settings.volume))
    }

    /// Of several in one frame, the last is heard.
    pub(super) fn sound(&mut self, sound: Option<Sound>) {
        self.sound = sound.or(self.sound);
    }
}

/// `played` is `None` for an undo or a redo.
pub fn of_move(played: Option<Move>, effect: Effect, game: &Game) -> Option<Sound> {
    Some(match (game.status(), effect) {
        (Status::Lost, _) => Sound::Loss,
        (Status::Won, _) => Sound::Win,
        // No chord opens more by itself.
        (_, Effect::Opened(..=7)) if matches!(played, Some(Move::Chord(_))) => Sound::Chord,
        (_, Effect::Opened(..=1)) => Sound::Open,
        (_, Effect::Opened(_)) => Sound::Area,
        (_, Effect::Marked(tile)) => of_mark(tile),
        (_, Effect::Flagged(_)) => Sound::Flag,
        _ => return None,
    })
}

pub fn of_mark(tile: Tile) -> Sound {
    if tile == Tile::Flag { Sound::Flag } else { Sound::Unflag }
}

pub fn of_answer(is_right: bool) -> Sound {
    if is_right { Sound::Right } else { Sound::Wrong }
}
