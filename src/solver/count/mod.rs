//! Counting the layouts that fit: exactly, or by estimate past the budget.

mod choice;
mod estimate;
mod exact;
mod frontier;
mod graph;
mod order;
mod premises;
mod split;
mod tally;
mod totals;
mod weight;

pub(super) use choice::{Random, choose};
pub(super) use estimate::estimate;
pub(super) use exact::{CountError, Exact, NoLayoutError};
pub(super) use graph::SweepError;
pub(super) use premises::{Premises, cut_down};
pub(super) use tally::Tally;
pub(super) use totals::Remaining;
pub(super) use weight::{Weight, Wide};
