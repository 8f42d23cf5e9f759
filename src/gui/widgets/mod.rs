//! Our own controls. Each has an accessible name, takes the keyboard, and shows its focus.

mod basics;
mod button;
mod chip;
mod choice;
mod counters;
mod disclosure;
mod field;
pub mod focus;
mod menu;
mod page_tabs;
mod radio;
pub mod speech;
mod switch;
pub mod table_picker;
mod title;

pub use basics::*;
pub use button::{Button, Icon, icon_button, push_button, star};
pub use chip::chip;
pub use choice::{choice, drop_down, drop_down_button, drop_down_width};
pub use counters::Counters;
pub use disclosure::disclosure;
pub use field::{select_all, text_field, was_entered};
pub use menu::{list_item, menu, menu_button, menu_item, menu_width, panel, submenu_item};
pub use page_tabs::page_tabs;
pub use radio::{RADIO_INDENT, radio_row};
pub use switch::switch_row;
pub use title::title;
