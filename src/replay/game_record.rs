//! A recorded game, with its player and what its file says about it.

use super::{Recount, Summary};
use crate::game::{Clicks, Game, Mode};

/// A recorded game, and who played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The game at its last event. [`Game::events`] has all that led there.
    pub game: Game,
    /// The player's name. It is empty if the file has none.
    pub player: String,
    #[doc(hidden)]
    pub date: Option<jiff::Timestamp>,
    /// Another program's clicks are counted from its buttons, which the moves alone do not show.
    #[doc(hidden)]
    pub clicks: Clicks,
    /// The rest of what those buttons and its pointer gave.
    pub(crate) recount: Option<Recount>,
    /// The other program that recorded it, if one did. Empty where that gave no name.
    pub(crate) program: Option<String>,
    /// The mode in which that program ranks it. `None` for its practice and cheats, and for our own games.
    pub(crate) ranked_as: Option<Mode>,
}

impl Replay {
    #[doc(hidden)]
    pub fn anonymous(game: Game) -> Self {
        Self {
            clicks: Clicks::of(&game),
            game,
            player: String::new(),
            date: None,
            recount: None,
            program: None,
            ranked_as: None,
        }
    }

    #[doc(hidden)]
    pub fn summary(&self) -> Summary {
        let summary = Summary::of(&self.game, self.clicks);
        Summary { path: self.recount.as_ref().map_or(summary.path, |own| own.path), ..summary }
    }

    /// The clicks so far, where `shown` has only the first of the events.
    #[doc(hidden)]
    pub fn clicks_at(&self, shown: &Game) -> Clicks {
        self.recount.as_ref().map_or_else(|| Clicks::of(shown), |own| own.clicks_at(shown))
    }
}
