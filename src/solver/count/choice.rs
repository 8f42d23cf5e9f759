//! Random choices by weight.

use super::weight::{Weight, Wide};

/// Gives a uniform whole number below its argument.
pub(crate) type Random<'a> = &'a mut dyn FnMut(usize) -> usize;

/// One of the options, each as likely as it weighs. One that weighs nothing is never chosen.
pub(crate) fn choose<T>(
    options: impl Iterator<Item = (T, Wide)> + Clone,
    random: Random,
) -> Option<T> {
    // Two of these fill a float's digits, and one fits any `usize`.
    const HALF: usize = 1 << 26;
    let options = options.filter(|(_, weight)| *weight != Wide::default());
    let total = options.clone().fold(Wide::default(), |sum, (_, weight)| sum.plus(weight));
    let share = (0..2).fold(0.0, |low, _| (random(HALF) as f64 + low) / HALF as f64);
    let (target, mut passed, mut chosen) = (total.scaled(share), Wide::default(), None);
    for (option, weight) in options {
        (passed, chosen) = (passed.plus(weight), Some(option));
        if passed > target {
            break;
        }
    }
    chosen
}
