//! Keyboard shortcuts: the default bindings and the player's custom ones.

mod keymap;
mod shortcut;
mod table;
mod wording;

pub use keymap::{Conflict, Keymap, action, pressed};
pub use shortcut::{KeyName, Shortcut};
pub use table::{
    BINDINGS, Binding, BoardAction, Destination, KeyAction, ReviewAction, Scope, Section,
};
pub use wording::{clipboard_key, help_rows, key_for};
