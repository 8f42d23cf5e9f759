//! The fewest clicks that clear a board, in hindsight.
//!
//! A route is fixed by the numbers that it chords. It takes a click for each of those, for each
//! mine beside one, for each group of them that nothing open leads to, and for all 3BV that they
//! leave covered. `candidates` drops the numbers that no route needs, `piece` parts the rest,
//! `plan` lines a piece up, and `sweep` finds its best chords.

mod candidates;
mod click_list;
mod losses;
mod piece;
mod plan;
mod remaining;
mod search;
mod sweep;
mod zini;

pub use click_list::Fate;
pub use losses::{CostedClick, Losses, LossesError};
pub use search::{Fewest, fewest_clicks, fewest_clicks_from};
pub use zini::{human_zini, zini};
