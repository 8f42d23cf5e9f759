//! Why a cell is safe, or a mine, as data: steps about groups, by the easiest technique that serves.

mod around;
mod facts;
mod groups;
mod hint;
mod local;
mod packing;
mod pages;
mod search;
mod steps;
mod suppose;
mod write_out;

pub use hint::{Hint, HintPage};
pub use pages::{Claim, Finding, Page, Point, Reading, Share, Tally};
pub use steps::{By, NamedPattern, Pattern, Proof, Step, Technique};
