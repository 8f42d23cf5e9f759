//! The arithmetic in the title of a proof's page, which is the same in every language.

use crate::solver::proof::{Finding, Reading, Tally};

/// What a sum begins with, and all that is taken off it. Of the total, it begins with what is left.
pub(super) fn terms(reading: &Reading<'_>, tally: &Tally<'_>, taken: Vec<u32>) -> (u32, Vec<u32>) {
    let (whole, flags) = match reading.number {
        None if !tally.shares.is_empty() => (tally.needed(), 0),
        _ => (tally.shown, tally.flags),
    };
    // Mines that were found one by one are one term, as they are in the words.
    let is_group = |index: usize| {
        tally.shares.get(index).is_none_or(|share| matches!(share.claim.finding, Finding::Group(_)))
    };
    let (groups, settled): (Vec<_>, Vec<_>) =
        taken.into_iter().enumerate().partition(|&(index, _)| is_group(index));
    let settled = settled.iter().map(|&(_, mines)| mines).sum();
    let terms = [flags].into_iter().chain(groups.iter().map(|&(_, mines)| mines)).chain([settled]);
    (whole, terms.filter(|&term| term > 0).collect())
}

/// `None` if nothing is taken off.
pub(super) fn subtraction(
    reading: &Reading<'_>,
    tally: &Tally<'_>,
    taken: Vec<u32>,
) -> Option<String> {
    let (whole, terms) = terms(reading, tally, taken);
    match (terms.len(), whole.checked_sub(terms.iter().sum())?) {
        (0, _) => None,
        (2.., 0) => Some(format!("{} = {whole}", joined(&terms, "+"))),
        (_, left) => Some(format!("{whole} − {} = {left}", joined(&terms, "−"))),
    }
}

pub(super) fn joined(terms: &[u32], sign: &str) -> String {
    terms.iter().map(u32::to_string).collect::<Vec<_>>().join(&format!(" {sign} "))
}
