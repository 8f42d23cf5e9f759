//! Counting the layouts that fit: exactly, or by estimate past the budget.

mod estimate;
mod exact;
mod frontier;
mod graph;
mod order;
mod premises;
mod tally;
mod totals;
mod weight;

pub(super) use estimate::estimate;
pub(super) use exact::Exact;
pub(super) use frontier::ShortList;
pub(super) use graph::{CountError, NoLayoutError, Remaining};
pub(super) use premises::{Premises, cut_down};
pub(super) use tally::Tally;
pub(super) use weight::{Random, Weight, Wide, choose};
