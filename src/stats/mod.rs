//! The types stored in the history, and the scores, streaks and statistics computed from them. This
//! module only does calculations, and never reads a file.

mod daily;
mod game_id;
mod game_list;
mod history;
mod leaderboard;
mod lessons;
mod name;
mod played;
mod puzzles;
mod score;
mod statistics;
mod table;

pub use daily::{Attempt, AttemptResult, DailyAttempts, local_day};
pub use game_id::GameId;
pub use game_list::{Column, Filter, GameList, Order};
pub use history::{Forfeit, History, Line};
pub use leaderboard::{Leaderboard, NewRecord};
pub use lessons::{Learnt, LessonProgress};
pub use name::Name;
pub use played::{Batch, Loss, Origin, Played};
pub(crate) use played::{Likeness, in_whole_seconds};
pub(crate) use puzzles::StoredTechnique;
pub use puzzles::{CarriedPuzzle, CarriedRating, Mistake, PuzzleEvent, RatedAttempt, SavedPuzzles};
pub use score::{Flags, Measure, Score, View, Work, least_bbbv};
pub use statistics::Statistics;
pub use table::Table;
