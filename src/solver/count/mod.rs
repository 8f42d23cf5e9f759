//! Counts the layouts that fit a position, exactly if the budget allows and by estimation
//! otherwise.
//!
//! `frontier` groups the cells, `order` chooses a sweep order, `graph` builds a graph of the
//! layouts, `paths` counts its paths, and `totals` combines the frontiers using the mine total.

mod estimate;
mod exact;
mod frontier;
mod graph;
mod order;
mod paths;
mod premises;
mod totals;
mod weight;

pub(super) use estimate::estimate;
pub(super) use exact::Exact;
pub(super) use frontier::ShortList;
pub(super) use graph::{CountError, NoLayoutError, Remaining};
pub(super) use paths::PathCounter;
pub(super) use premises::{Premises, cut_down};
pub(super) use weight::{Random, Weight, Wide, choose};
