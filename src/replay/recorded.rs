use super::Clicks;
use crate::game::{Game, Mode};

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
            program: None,
            ranked_as: None,
        }
    }
}
