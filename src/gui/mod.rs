//! The window. Only this module knows egui. Imports run from `app` to `screens` and `dialogs`,
//! then to `layout`, `board`, `widgets` and `theme`, and last to `bindings` and `command`.

mod app;
mod bindings;
mod board;
mod command;
pub mod crash;
mod dialogs;
mod layout;
mod screens;
mod theme;
mod widgets;

pub use crate::platform::Sound;
pub use app::{App, main};
pub use theme::install_fonts;
