//! The window, driven through its accessible names and raw events. No display is needed.

mod access;
#[path = "../common/mod.rs"]
mod common;
mod dialogs;
mod driver;
mod hints;
mod keyboard;
mod large;
mod playing;
mod pointer;
mod review;
