//! The settings, and the file that they are kept in.

mod fields;
mod file;
mod stat;
mod values;

pub(super) use file::{FILE as SETTINGS_FILE, SettingsFile};
pub use stat::Stat;
pub use values::{Assists, BoardWindow, ChosenKeys, ReducedMotion, Settings, Theme, WindowSize};
