//! A recorded game: its figures, a verdict on each move, and what those add up to.

mod chances;
mod clicks;
mod figures;
mod moments;
mod needed;
mod recorded;
mod recording;
mod verdict;

pub use crate::solver::Verdict;
pub use chances::{Skills, Tally};
pub use clicks::Clicks;
pub use figures::{Difficulty, Summary, speed};
pub use moments::{Accuracy, Highlights, Moment, MomentKind};
pub use recorded::Replay;
pub(crate) use recording::{Gesture, PointerEvent, Recording};
pub use verdict::{Best, Judgement, OpeningMove, judge, longest_pause, opening_moves};
pub(crate) use verdict::{Depth, judge_to};
