//! Why a cell is safe, or a mine, as data: steps about groups, by the easiest technique that serves.

mod around;
mod facts;
mod groups;
mod hint;
mod local;
mod packing;
mod page;
mod pages;
mod pattern;
mod search;
mod steps;
mod suppose;
mod tally;
mod technique;
mod write_out;

pub use hint::Hint;
pub use page::HintPage;
pub use pages::{Claim, Finding, Page, Point, Reading};
pub use steps::{By, NamedPattern, Pattern, Proof, Step};
pub use tally::{Share, Tally};
pub use technique::Technique;
