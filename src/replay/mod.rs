//! A recorded game: its figures, a verdict on each move, and what those add up to.

mod chances;
mod costs;
mod fewest;
mod figures;
mod ghost;
mod moments;
mod needed;
mod needs;
mod pointer;
mod readings;
mod recorded;
mod recording;
mod recount;
mod verdict;
mod wait;

pub use crate::game::Clicks;
pub use crate::solver::Verdict;
pub use chances::{Skills, Tally};
pub use costs::{Cost, Excess, Timing};
pub use fewest::{
    CostedClick, Fate, Fewest, Losses, LossesError, fewest_clicks, fewest_clicks_from, human_zini,
    zini,
};
pub use figures::{Difficulty, GameStats, Summary};
pub use ghost::Ghost;
pub use moments::{Accuracy, Highlights, MomentKind};
pub use needs::{Need, needs};
pub use pointer::path;
pub use readings::{Readings, Routes};
pub use recorded::Replay;
pub(crate) use recording::{Gesture, PointerEvent, Recording};
pub(crate) use recount::Recount;
pub use verdict::{Best, Judgement, OpeningMove, judge, longest_pause, opening_moves};
pub(crate) use verdict::{Depth, judge_to};
pub use wait::Wait;
