//! Proofs as steps about groups.

mod around;
mod facts;
mod groups;
mod local;
mod packing;
mod pattern;
mod search;
mod steps;
mod suppose;
mod write_out;

pub use steps::{By, NamedPattern, Pattern, Proof, Step};
