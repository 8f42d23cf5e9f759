//! Our own controls. Each has an accessible name, takes the keyboard, and shows its focus.

mod basics;
mod button;
mod choice;
mod field;
pub mod focus;
mod menu;
pub mod speech;
mod switch;
pub mod table_picker;
mod title;

pub use basics::*;
pub use button::{Button, Icon, icon_button};
pub use choice::{choice, drop_down};
pub use field::{select_all, text_field, was_entered};
pub use menu::{menu, menu_item};
pub use switch::{switch, switch_row, switch_width};
pub use title::title;
