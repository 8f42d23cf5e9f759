use super::Clicks;
use crate::game::Game;

/// A game as it is kept and passed around.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub player: String,
    pub date: Option<jiff::Timestamp>,
    /// Another program's clicks are counted from its buttons, which the moves alone do not show.
    pub clicks: Clicks,
}
