//! Owns the session: hands input to the screens, and runs the commands that they send.

mod clipboard;
mod exchange;
mod files;
mod frame;
mod launch;
mod native;
mod run;
mod stack;
mod window;

pub use frame::App;
pub use launch::main;
