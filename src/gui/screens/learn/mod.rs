//! The Learn screen: the puzzles, the course and the player's skills.

mod rating_card;
mod screen;
mod skills_card;
mod tiles;

pub use screen::Learn;
