//! The public engine: the rules and dealing.

#[path = "../common/mod.rs"]
mod common;
mod dealing;
mod properties;
mod rules;
