//! Why a cell is safe, or a mine, as data: the easiest kind of argument that the board offers.

mod hint;
pub mod next;
mod page;
mod pages;
mod tally;
mod technique;

pub use hint::Hint;
pub use next::{By, NamedPattern, Pattern, Proof, Step};
pub use page::HintPage;
pub use pages::{Claim, Finding, Page, Point, Reading};
pub use tally::{Share, Tally};
pub use technique::Technique;
