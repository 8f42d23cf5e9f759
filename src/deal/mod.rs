//! Laying mines, and moving them in fair play.
//!
//! A seed and a start cell give the same board on every platform and in every release.

mod bias;
mod daily;
mod dealer;
mod debias;
mod depth;
mod dice;
mod fifty_fifties;
mod for_mode;
mod grade;
mod graded;
mod no_board;
mod no_guess;
mod referee;
mod repair;
mod search;
mod stalls;
mod start;
mod uniform;

pub(crate) use daily::daily;
pub use dice::Dice;
pub(crate) use for_mode::for_mode;
pub use grade::grade;
pub use graded::{GradedError, graded};
pub use no_board::NoBoard;
pub use no_guess::no_guess;
#[doc(hidden)]
pub use referee::{Fairness, Forced, Referee};
pub use start::start;
pub use uniform::classic;
