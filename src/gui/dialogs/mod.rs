//! What opens above the board, one at a time: a file for each.

mod calendar;
mod counters;
mod custom_board;
mod daily;
mod dialog;
mod help;
mod import;
mod keys;
mod modal;
mod offer;
mod saved_boards;
mod scores;
mod settings;
mod share;
mod start_row;
mod unfinished;
mod unsaved;

pub use custom_board::CustomBoard;
pub use daily::Daily;
pub use dialog::Dialog;
pub use keys::Keys;
pub use offer::Offer;
pub use scores::Scores;
pub use settings::SettingsForm;
pub use share::Share;
pub use unfinished::UnfinishedGames;
