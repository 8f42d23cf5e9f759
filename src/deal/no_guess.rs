//! Boards that logic alone clears.

use std::ops::ControlFlow;

use super::dealer::Dealer;
use super::repair::{debias, repair};
use super::{Dice, NoBoard};
use crate::board::{BoardSpec, Cell, Level};
use crate::game::{FirstClick, Layout};

/// A custom board is dealt afresh until this many cells have been dealt, and then repaired.
const CELLS_TO_DEAL: usize = 2_000_000;
/// Up to this area dealing afresh is tried at any density: counting mines matters most here, and
/// repair does not count.
const SMALL_AREA: usize = 64;
/// Past this area it is never tried.
const LARGE_AREA: usize = 40_000;
/// The part of the progress that dealing afresh stands for.
const AFRESH_SHARE: f32 = 0.1;

/// A layout that can be cleared from `start` without a guess.
///
/// At the three levels it is drawn uniformly from all such layouts that keep the first click's
/// promise, and so it is on custom boards where those are common. On the others, mines are moved
/// from where logic sticks.
///
/// `progress` is called every few milliseconds with a share from 0 to 1 that never falls, and can
/// cancel.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use minesweeper::board::Level;
/// use minesweeper::deal::{self, Dice};
/// use minesweeper::game::FirstClick;
///
/// let spec = Level::Expert.spec();
/// let start = spec.grid().centre();
/// let mut dice = Dice::from_seed(7);
/// let layout =
///     deal::no_guess(spec, start, FirstClick::Area, &mut dice, |_| ControlFlow::Continue(()))?;
/// assert_eq!(layout.number(start), Some(0));
/// # Ok::<(), deal::NoBoard>(())
/// ```
///
/// # Errors
/// If it finds no board within its budget, which counts steps, or is cancelled.
///
/// # Panics
/// If `start` is off the board.
pub fn no_guess(
    spec: BoardSpec,
    start: Cell,
    first_click: FirstClick,
    dice: &mut Dice,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, NoBoard> {
    assert!(spec.grid().contains(start), "the start is off the board");
    let first_click = solvable_first_click(spec, start, first_click).ok_or(NoBoard::GaveUp)?;
    let mut dealer = Dealer::new(spec, start, first_click, &mut progress);
    if !deal_afresh(&mut dealer, dice)? {
        if dealer.area_fits() {
            dealer.keep_area_clear();
        } else if spec.safe_cells() > 1 {
            return Err(NoBoard::GaveUp);
        }
        repair(&mut dealer, dice)?;
        debias(&mut dealer, dice)?;
    }
    dealer.report(1.0)?;
    Ok(dealer.layout())
}

/// The promise that every solvable board keeps, given the one asked for; `None` if none is solvable.
pub(super) fn solvable_first_click(
    spec: BoardSpec,
    start: Cell,
    asked: FirstClick,
) -> Option<FirstClick> {
    // A first number above 0 cannot tell its neighbours apart, and clears the cells beyond them
    // only if it counts every mine. So with more mines than neighbours, the start must be a 0.
    let neighbours = spec.grid().neighbours(start).count();
    if spec.mines() as usize <= neighbours {
        return Some(asked);
    }
    (neighbours < spec.safe_cells() || spec.safe_cells() == 1).then_some(FirstClick::Area)
}

/// Deals until a board can be cleared. Every solvable board is accepted, so all are equally likely.
fn deal_afresh(dealer: &mut Dealer, dice: &mut Dice) -> Result<bool, NoBoard> {
    if !solvable_boards_are_common(dealer.spec) {
        return Ok(false);
    }
    let deals = CELLS_TO_DEAL / dealer.spec.grid().area().max(SMALL_AREA / 2);
    let endless = dealer.spec.level().is_some();
    for deal in (0..).take_while(|&deal| endless || deal < deals) {
        dealer.shuffle(dice);
        dealer.restart()?;
        while !dealer.is_cleared()
            && dealer.solver.settle_some(&mut dealer.constraints, dealer.spec.mines())
        {
            dealer.poll_cancel()?;
            dealer.deduce()?;
        }
        if dealer.is_cleared() {
            return Ok(true);
        }
        dealer.report(AFRESH_SHARE * deal.min(deals) as f32 / deals as f32)?;
    }
    Ok(false)
}

/// The logarithm of the deals for each solvable board grows about as the area times the fifth
/// power of the density. A half for that product is 121 mines on Expert's grid.
pub(super) fn solvable_boards_are_common(spec: BoardSpec) -> bool {
    let area = spec.grid().area();
    area <= SMALL_AREA
        || (area <= LARGE_AREA && 2 * u128::from(spec.mines()).pow(5) <= (area as u128).pow(4))
}

/// The day's no-guess board: the same for everyone, with no network. `day` is written as 20261225.
pub(crate) fn daily(level: Level, day: u64) -> Layout {
    let (spec, mut dice) = (level.spec(), Dice::from_seed(day * 4 + level as u64));
    let mut inside = |length: u16| 1 + dice.below(usize::from(length) - 2) as u16;
    let start = Cell::new(inside(spec.grid().rows()), inside(spec.grid().cols()));
    no_guess(spec, start, FirstClick::Area, &mut dice, |_| ControlFlow::Continue(()))
        .expect("at the three levels, dealing goes on until it succeeds")
}
