//! A recorded game: its figures, and a verdict on each move.

mod clicks;
mod figures;
mod recorded;
mod recording;
mod verdict;

pub use crate::solver::Verdict;
pub use clicks::Clicks;
pub use figures::{Difficulty, Summary, speed};
pub use recorded::Replay;
pub(crate) use recording::{Gesture, PointerEvent, Recording};
pub use verdict::{Best, Judgement, OpeningMove, judge, opening_moves};
pub(crate) use verdict::{Depth, judge_to};
