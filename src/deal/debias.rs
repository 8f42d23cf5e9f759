//! Removes the bias from a repaired board, by moves that leave it solvable.

use super::bias::Bias;
use super::dealer::Dealer;
use super::{Dice, NoBoard};

/// Each move is tested by playing the whole board, up to this many cells in all.
const CELLS_TO_PLAY: usize = 200_000;
/// A move takes the best of this many mines to the best of as many safe cells.
const CHOICES: usize = 8;

/// Takes a board that is solvable at a wanted depth, and leaves one.
pub(super) fn debias(dealer: &mut Dealer, dice: &mut Dice) -> Result<(), NoBoard> {
    for _ in 0..CELLS_TO_PLAY / dealer.spec.grid().area() {
        let before = dealer.bias;
        if before.is_slight() {
            break;
        }
        let from = best(dealer, dice, true, |mine| before - mine);
        let Some((from, lifted)) = from else { continue };
        let Some((to, after)) = best(dealer, dice, false, |mine| lifted + mine) else { continue };
        if after.size() < before.size() {
            dealer.shift(from, to);
            dealer.restart()?;
            if !dealer.is_wanted() {
                dealer.shift(to, from);
            }
        }
    }
    Ok(())
}

/// Among a few mines, or a few safe cells, the one that leaves the least bias, and that bias.
fn best(
    dealer: &Dealer,
    dice: &mut Dice,
    mine: bool,
    outcome: impl Fn(Bias) -> Bias,
) -> Option<(usize, Bias)> {
    (0..8 * CHOICES)
        .map(|_| dealer.draw_candidate(dice))
        .filter(|&place| dealer.mines[place] == u8::from(mine))
        .take(CHOICES)
        .map(|place| (place, outcome(dealer.bias_of_mine(place))))
        .min_by_key(|(_, bias)| bias.size())
}
