//! The settings, and the file that they are kept in.

mod fields;
mod figure;
mod file;
mod values;

pub use figure::Figure;
pub(super) use file::{FILE as SETTINGS_FILE, SettingsFile};
pub use values::{Assists, BoardWindow, ChosenKeys, ReducedMotion, Settings, Theme, WindowSize};
