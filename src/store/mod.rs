//! The data directory: settings, the leaderboard, the history, and the logs of unfinished games.

mod data_dir;
mod document;
mod game_id;
mod history;
mod journal;
mod leaderboard;
mod name;
mod notice;
mod settings;

pub use data_dir::Store;
pub use document::Document;
pub use game_id::GameId;
pub use history::Played;
pub use journal::{Journal, Note};
pub use leaderboard::{Leaderboard, Score, Table};
pub use name::Name;
pub use notice::{Damage, Notice, Trouble};
pub use settings::{Settings, Theme, WindowSize};
