//! The tab that says where the clicks went, and plays the best route.

mod card;
mod losses;
mod route;
mod tab;

pub use tab::ClicksTab;
