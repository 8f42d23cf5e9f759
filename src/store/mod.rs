//! The data directory: a file here for each file there.

mod cards;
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
mod replays;
mod settings;
mod steady_clock;

pub use cards::Practised;
pub use daily::{Attempt, AttemptResult};
pub use data_dir::Store;
pub use document::{Document, List};
pub use game_id::GameId;
pub use journal::{Journal, Note};
pub use leaderboard::{Leaderboard, Score, Table};
pub use name::Name;
pub use notice::{Damage, Notice, Trouble};
pub use played::{Loss, Played};
pub use replays::{LATEST_KEPT, Star};
pub use settings::{Settings, Theme, WindowSize};
