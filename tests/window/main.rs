//! The window, driven through its accessible names and raw events. No display is needed.

#[path = "../common/mod.rs"]
mod common;
mod dialogs;
mod driver;
mod hints;
mod keyboard;
mod playing;
mod pointer;
