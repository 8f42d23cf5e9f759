//! Owns the session: hands input to the screens, and runs the commands that they return.

mod analysis;
mod clipboard;
mod dialog_log;
mod exchange;
mod files;
mod guards;
mod import;
mod launch;
mod lessons;
mod loading;
mod moves;
mod native;
mod puzzles;
mod run;
mod sounds;
mod state;
mod update;
mod window;

pub use launch::main;
pub use state::App;
