use std::ops::ControlFlow;

use super::{Dice, GradedError, NoBoard, classic, graded, no_guess};
use crate::board::Cell;
use crate::game::{Layout, Mode, Setup};

/// Deals as the setup's mode asks.
pub fn for_mode(
    Setup { spec, mode, rules, .. }: Setup,
    start: Cell,
    dice: &mut Dice,
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, GradedError> {
    match mode {
        Mode::Classic | Mode::Fair => Ok(classic(spec, start, rules.first_click, dice)),
        Mode::NoGuess(Some(grade)) => graded(spec, start, rules.first_click, grade, dice, progress),
        Mode::NoGuess(None) => {
            no_guess(spec, start, rules.first_click, dice, progress).map_err(|error| match error {
                NoBoard::GaveUp => GradedError::GaveUp { nearest: None },
                NoBoard::Cancelled => GradedError::Cancelled,
            })
        }
    }
}
