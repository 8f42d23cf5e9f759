//! Why a cell is safe, or a mine, as data: the easiest kind of argument that the board offers.

mod chain;
mod facts;
mod hint;
mod local;
pub mod next;
mod page;
mod search;
mod steps;
mod technique;

pub use hint::Hint;
pub use page::HintPage;
pub use steps::{Kind, Pattern, Proof, Reason, Step};
pub use technique::Technique;
