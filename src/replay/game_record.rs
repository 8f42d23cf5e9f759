//! A recorded game, with its player and the other metadata from its file.

use super::{Recount, Summary};
use crate::game::{Clicks, Game, Mode};

/// A recorded game, and who played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The game in its final state. [`Game::events`] returns its full history.
    pub game: Game,
    /// The player's name. It is empty if the file has none.
    pub player: String,
    #[doc(hidden)]
    pub date: Option<jiff::Timestamp>,
    /// The click counts. For another program's recording they come from the button events, because
    /// not every click makes a move.
    #[doc(hidden)]
    pub clicks: Clicks,
    /// For another program's recording, the mouse distance and the clicks that made no move.
    pub(crate) recount: Option<Recount>,
    /// The program that made the recording, or `None` for our own games. It is empty if the file
    /// doesn't name the program.
    pub(crate) program: Option<String>,
    /// The mode that another program's recording is ranked in. It is `None` for practice games,
    /// games with cheats and our own games.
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

    /// Returns the click counts partway through the replay. `shown` is the game at that point.
    #[doc(hidden)]
    pub fn clicks_at(&self, shown: &Game) -> Clicks {
        self.recount.as_ref().map_or_else(|| Clicks::of(shown), |own| own.clicks_at(shown))
    }
}
