//! Finds a board of a grade that is too rare to be dealt: makes its stalls, and repairs the rest.

use super::bias::Bias;
use super::dealer::Dealer;
use super::debias::debias;
use super::depth::PAIRS;
use super::repair::repair_within;
use super::stalls::make_stalls;
use super::{Dice, NoBoard};

/// A repair that takes more steps than this has most likely undone the stalls.
const REPAIR_STEPS_PER_CELL: u64 = 200;

/// Leaves a board that has been played from the start and found to be of a wanted depth.
pub(super) fn search(dealer: &mut Dealer, dice: &mut Dice, budget: u64) -> Result<(), NoBoard> {
    if !dealer.area_fits() {
        return Err(NoBoard::GaveUp);
    }
    dealer.keep_area_clear();
    let area = dealer.spec.grid().area() as u64;
    let needs_stalls = *dealer.wanted.start() > PAIRS;
    let most_to_repair = if needs_stalls { REPAIR_STEPS_PER_CELL * area } else { budget };
    let mut steps = 0;
    while steps < budget {
        dealer.report(steps as f32 / budget as f32)?;
        dealer.shuffle(dice);
        steps += if needs_stalls { u64::from(dealer.spec.mines()) } else { area };
        if needs_stalls && !make_stalls(dealer, dice, &mut steps)? {
            continue;
        }
        dealer.bias = Bias::default();
        let (mut spent, most) = (0, most_to_repair.min(budget.saturating_sub(steps)));
        match repair_within(dealer, dice, &mut spent, most) {
            Ok(()) if dealer.is_wanted() => {
                debias(dealer, dice)?;
                dealer.restart()?;
                if dealer.is_wanted() {
                    return Ok(());
                }
            }
            Ok(()) | Err(NoBoard::GaveUp) => {}
            Err(NoBoard::Cancelled) => return Err(NoBoard::Cancelled),
        }
        steps += spent + area;
    }
    Err(NoBoard::GaveUp)
}
