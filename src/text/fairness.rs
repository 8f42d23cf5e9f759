//! Messages about guesses in fair and strict play.

use super::{TitledText, places, tr};
use crate::deal::{Forced, Referee};
use crate::game::{Game, Ruling, Status};

/// Describes the ruling on the latest move, if that move was judged to be a guess.
pub fn ruling(game: &Game) -> Option<TitledText> {
    let (is_fair, is_lost) = (game.setup().mode.forgives_guesses(), game.status() == Status::Lost);
    let (title, body) = match game.last_ruling()? {
        Ruling::Forced if is_fair => {
            (tr!("ruling-forced"), tr!("ruling-forced-detail", count = game.forced_guesses()))
        }
        Ruling::Unjudged if !is_lost => (String::new(), tr!("ruling-unjudged")),
        Ruling::Needless => (tr!("ruling-needless"), String::new()),
        Ruling::Unforgiven => (String::new(), tr!("ruling-unforgiven")),
        Ruling::Forced | Ruling::Unjudged => return None,
    };
    Some(TitledText { title, body })
}

/// Tells the player whether a guess is currently allowed, and where.
pub fn forced(forced: &Forced) -> TitledText {
    let (title, body) = match forced {
        Forced::Anywhere => (tr!("forced-anywhere"), tr!("forced-anywhere-detail")),
        Forced::Unknown => (tr!("forced-unknown"), tr!("forced-unknown-detail")),
        Forced::Only(cells) => (String::new(), tr!("forced-only", cells = places(cells))),
        Forced::Nowhere => (String::new(), tr!("forced-nowhere")),
    };
    TitledText { title, body }
}

pub fn too_large_to_judge() -> String {
    tr!("too-large-to-judge", most = Referee::MOST_CELLS)
}
