//! The data directory: a file here for each file there.

mod daily;
mod data_dir;
mod document;
mod game_id;
mod history;
mod journal;
mod leaderboard;
mod left_games;
mod name;
mod notice;
mod played;
mod puzzle_schedule;
mod replays;
mod settings;
mod statistics;
mod steady_clock;

pub use daily::{Attempt, AttemptResult};
pub use data_dir::Store;
pub use document::{Document, List};
pub use game_id::GameId;
pub use journal::{Journal, Note};
pub use leaderboard::{Leaderboard, Score, Table};
pub use name::Name;
pub use notice::{Damage, Notice, StoreError};
pub use played::{Loss, Played};
pub use puzzle_schedule::Practised;
pub use replays::{LATEST_KEPT, Star};
pub use settings::{Settings, Theme, WindowSize};
pub use statistics::Statistics;
