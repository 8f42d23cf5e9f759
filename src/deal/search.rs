//! Finds a board of a grade that is too rare to be dealt: makes its stalls, and repairs the rest.
//!
//! Play stalls only when the whole frontier is stuck, which on a large board happens while the
//! frontier is short. So a move is judged by the first cells of a play, and costs the same on every
//! board. As in repair, no choice depends on the order in which cells are settled.

use std::ops::ControlFlow;

use super::dealer::{Bias, Dealer, PAIRS};
use super::repair::{debias, repair_within};
use super::{Dice, NoBoard};
use crate::board::{BoardSpec, Cell};
use crate::game::FirstClick;
use crate::solver::Mark;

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

/// Mines move within a square of this side around the start, or as many cells of a thin board.
const SIDE: u16 = 32;
/// One end of each move is among this many cells nearest to the start.
const NEAR_CELLS: usize = 80;
/// Stalls count until this many cells are settled.
const HORIZON: usize = 160;
/// After this many draws that lead no deeper, the board is given up.
const MOST_IDLE_DRAWS: u32 = 5000;
/// One in so many moves to the border is tried. Mines there lead to guesses more than to stalls.
const BORDER_ODDS: usize = 3;

/// Moves mines near the start until play stalls as often as is wanted, and adds the work
/// to `steps`. False if it still has too few stalls.
fn make_stalls(dealer: &mut Dealer, dice: &mut Dice, steps: &mut u64) -> Result<bool, NoBoard> {
    let (grid, start, padded) = (dealer.spec.grid(), dealer.start, dealer.padded);
    let span = |middle: u16, side: u16, other_side: u16| {
        let len = side.min(SIDE * SIDE / other_side.min(SIDE));
        (middle.saturating_sub(len / 2).min(side - len), len)
    };
    let (top, rows) = span(start.row, grid.rows(), grid.cols());
    let (left, cols) = span(start.col, grid.cols(), grid.rows());
    let cells = || Cell::all_in([0..rows, 0..cols]);
    let place = |cell: Cell| padded.place(Cell::new(top + cell.row, left + cell.col));
    let mines: Vec<u8> = cells().map(|cell| dealer.mines[place(cell)]).collect();
    let total = mines.iter().map(|&mine| u64::from(mine)).sum();
    let Ok(spec) = BoardSpec::new(rows.into(), cols.into(), total) else {
        return Ok(false);
    };

    let wanted = dealer.wanted.clone();
    let mut poll = |_| dealer.poll_cancel().map_or(ControlFlow::Break(()), ControlFlow::Continue);
    let start = Cell::new(start.row - top, start.col - left);
    let mut part = Dealer::new(spec, start, FirstClick::Area, &mut poll);
    part.wanted = wanted;
    cells().zip(mines).for_each(|(cell, mine)| part.mines[part.padded.place(cell)] = mine);
    let stalled = climb(&mut part, dice, steps)?;
    let mines: Vec<u8> = cells().map(|cell| part.mines[part.padded.place(cell)]).collect();
    cells().zip(mines).for_each(|(cell, mine)| dealer.mines[place(cell)] = mine);
    Ok(stalled)
}

/// Keeps every random move that takes the board no further from what is wanted.
fn climb(dealer: &mut Dealer, dice: &mut Dice, steps: &mut u64) -> Result<bool, NoBoard> {
    let near = dealer.nearest_candidates(NEAR_CELLS);
    let least = *dealer.wanted.start();
    let mut best = score(dealer, steps)?;
    let mut idle = 0;
    while best <= least && idle < MOST_IDLE_DRAWS {
        (idle, *steps) = (idle + 1, *steps + 1);
        let (here, there) = (near[dice.below(near.len())], dealer.draw_candidate(dice));
        let to = if dealer.mines[here] == 0 { here } else { there };
        if dealer.mines[here] == dealer.mines[there]
            || (is_at_border(dealer, to) && dice.below(BORDER_ODDS) != 0)
        {
            continue;
        }
        dealer.mines.swap(here, there);
        let moved = score(dealer, steps)?;
        if moved < best {
            dealer.mines.swap(here, there);
        } else if moved > best {
            (best, idle) = (moved, 0);
        }
    }
    Ok(best >= least)
}

/// The depth reached, up to the least that is wanted; 1 more if play then gets clear.
fn score(dealer: &mut Dealer, steps: &mut u64) -> Result<u32, NoBoard> {
    dealer.play(HORIZON)?;
    *steps += dealer.steps_played(HORIZON);
    let least = *dealer.wanted.start();
    let gets_clear = dealer.settled() > HORIZON || dealer.is_cleared();
    Ok(if dealer.depth < least { dealer.depth } else { least + u32::from(gets_clear) })
}

fn is_at_border(dealer: &Dealer, place: usize) -> bool {
    dealer.padded.around(place).iter().any(|&near| dealer.constraints.mark(near) == Mark::Blank)
}
