//! Takes the drift out of a repaired board, by moves that leave it solvable.

use super::dealer::Dealer;
use super::drift::Drift;
use super::{Dice, NoBoard};

/// Each move is tested by playing the whole board, up to this many cells in all.
const CELLS_TO_PLAY: usize = 200_000;
/// A move takes the best of this many mines to the best of as many safe cells.
const CHOICES: usize = 8;

/// Takes a solvable board, and leaves one.
pub(super) fn polish(dealer: &mut Dealer, dice: &mut Dice) -> Result<(), NoBoard> {
    for _ in 0..CELLS_TO_PLAY / dealer.spec.grid().area() {
        let before = dealer.drift;
        if before.is_slight() {
            break;
        }
        let from = best(dealer, dice, true, |mine| before - mine);
        let Some((from, lifted)) = from else { continue };
        let Some((to, after)) = best(dealer, dice, false, |mine| lifted + mine) else { continue };
        if after.size() < before.size() {
            dealer.shift(from, to);
            dealer.restart()?;
            if !dealer.is_cleared() {
                dealer.shift(to, from);
            }
        }
    }
    Ok(())
}

/// Among a few mines, or a few safe cells, the one that leaves the least drift, and that drift.
fn best(
    dealer: &Dealer,
    dice: &mut Dice,
    mine: bool,
    outcome: impl Fn(Drift) -> Drift,
) -> Option<(usize, Drift)> {
    (0..8 * CHOICES)
        .map(|_| dealer.draw_candidate(dice))
        .filter(|&place| dealer.mines[place] == u8::from(mine))
        .take(CHOICES)
        .map(|place| (place, outcome(dealer.drift_of_mine(place))))
        .min_by_key(|(_, drift)| drift.size())
}
