//! The window. Only this module knows egui. Imports run from `app` to `screens`, then to `parts`
//! and `screen`, then to `layout`, `board`, `widgets` and `theme`, and last to `bindings`.

mod app;
mod bindings;
mod board;
pub mod crash;
mod layout;
mod parts;
mod screen;
mod screens;
mod theme;
mod widgets;

pub use crate::platform::Sound;
pub use app::{App, main};
pub use theme::install_fonts;
