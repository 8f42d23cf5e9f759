//! What can be said of a game afterwards: its figures, and a verdict on each move.

mod figures;
mod puzzles;
mod verdict;

pub use figures::{Difficulty, Summary, speed};
pub use puzzles::{course_position, missed_deductions};
pub use verdict::{Best, Judgement, OpeningMove, Verdict, judge, opening_moves};

use crate::game::Game;
use crate::input::Clicks;

/// A game as it is kept and passed around.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: Game,
    pub player: String,
    pub date: Option<jiff::Timestamp>,
    /// Another program's clicks are counted from its buttons, which the moves alone do not show.
    pub clicks: Clicks,
}
