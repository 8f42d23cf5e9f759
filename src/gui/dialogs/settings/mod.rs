//! The settings dialog: a file for each page, built from `rows`.

mod assists;
mod controls;
mod display;
mod form;
mod game;
mod rows;
mod sound;

pub use form::SettingsForm;
