//! Chooses the dealing method for a game mode.

use std::ops::ControlFlow;

use super::{Dice, GradedError, NoBoard, classic, graded, no_guess};
use crate::board::Cell;
use crate::game::{Layout, Mode, Setup};

/// Deals the kind of board that the setup's mode requires.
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
