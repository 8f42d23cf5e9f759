//! The settings dialog: a file for each page, built from `rows`.

mod controls;
mod display;
mod form;
mod game;
mod rows;

pub use form::SettingsForm;
