//! Which key gives which command: the table's, or the player's own.

mod keymap;
mod shortcut;
mod table;
mod wording;

pub use keymap::{Conflict, Keymap, command, pressed};
pub use shortcut::Shortcut;
pub use table::{BINDINGS, Binding, Scope, Section};
pub use wording::{clipboard_key, help_rows, key_for, tooltip};
