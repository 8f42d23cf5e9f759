//! The grade of a board that needs no guess, and dealing boards of a chosen grade.

use std::ops::ControlFlow;

use super::dealer::{Dealer, PAIRS, SINGLES, depths};
use super::fifty_fifties::FiftyFifties;
use super::no_guess::{solvable_boards_are_common, solvable_first_click};
use super::search::search;
use super::{Dice, NoBoard};
use crate::board::{BoardSpec, Cell, Level};
use crate::game::{FirstClick, Grade, Layout};

// The budgets of a custom board. A step is one cell played.
const STEPS_TO_DEAL: u64 = 4_000_000;
const STEPS_TO_SEARCH: u64 = 12_000_000;
const STEPS_TO_SEARCH_PER_CELL: u64 = 60;
const MINES_LAID_PER_STEP: u64 = 4;
/// Each other grade is tried for the error with the budgets divided by this.
const TRIAL_DIVISOR: u64 = 8;
/// After this many deals for each layout that there is, the chance to have missed one is e^-32.
const DEALS_PER_LAYOUT: u64 = 32;
/// The part of the progress that dealing afresh stands for.
const AFRESH_SHARE: f32 = 0.2;

/// Why no board of a grade was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradedError {
    /// None was found within the budget. There may be none.
    #[error("no board of that grade was found{}", offer(*.nearest))]
    GaveUp {
        /// The nearest grade of which a board was found, the easier of two as near.
        nearest: Option<Grade>,
    },
    /// The caller asked to stop.
    #[error("dealing was cancelled")]
    Cancelled,
}

impl GradedError {
    pub(crate) fn nearest(self) -> Option<Grade> {
        if let Self::GaveUp { nearest } = self { nearest } else { None }
    }
}

fn offer(nearest: Option<Grade>) -> String {
    nearest.map(|grade| format!("; the nearest is {grade:?}")).unwrap_or_default()
}

/// A layout of this grade that can be cleared from `start` without a guess.
///
/// At the three levels it never gives up, and the layout is drawn uniformly from all of the grade
/// that keep the first click's promise, except for Evil on Beginner and Intermediate. So it is on
/// custom boards where the grade is common. The others are found by moving mines.
///
/// `progress` is called every few milliseconds with a share from 0 to 1 that never falls, and can
/// cancel.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use minesweeper::board::Level;
/// use minesweeper::deal::{self, Dice};
/// use minesweeper::game::{FirstClick, Grade};
///
/// let spec = Level::Expert.spec();
/// let (start, mut dice) = (spec.grid().centre(), Dice::from_seed(7));
/// let go_on = |_| ControlFlow::Continue(());
/// let layout = deal::graded(spec, start, FirstClick::Area, Grade::Hard, &mut dice, go_on)?;
/// assert_eq!(deal::grade(&layout), Some(Grade::Hard));
/// # Ok::<(), deal::GradedError>(())
/// ```
///
/// # Errors
/// If it finds no board within its budget, which counts steps, or is cancelled.
///
/// # Panics
/// If `start` is off the board.
pub fn graded(
    spec: BoardSpec,
    start: Cell,
    first_click: FirstClick,
    grade: Grade,
    dice: &mut Dice,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, GradedError> {
    assert!(spec.grid().contains(start), "the start is off the board");
    let first_click = solvable_first_click(spec, start, first_click)
        .ok_or(GradedError::GaveUp { nearest: None })?;
    let mut dealer = Dealer::new(spec, start, first_click, &mut progress);
    let mut others: Vec<Grade> = Grade::ALL.iter().copied().filter(|&it| it != grade).collect();
    others.sort_by_key(|&other| (other as u8).abs_diff(grade as u8));

    if found(deal(&mut dealer, grade, dice, 1).and_then(|()| dealer.report(1.0)))? {
        return Ok(dealer.layout());
    }
    for other in others {
        if found(deal(&mut dealer, other, dice, TRIAL_DIVISOR))? {
            return Err(GradedError::GaveUp { nearest: Some(other) });
        }
    }
    Err(GradedError::GaveUp { nearest: None })
}

fn found(outcome: Result<(), NoBoard>) -> Result<bool, GradedError> {
    match outcome {
        Ok(()) => Ok(true),
        Err(NoBoard::GaveUp) => Ok(false),
        Err(NoBoard::Cancelled) => Err(GradedError::Cancelled),
    }
}

/// Leaves the dealer with a board that it has played from the start and found to be of the grade.
fn deal(dealer: &mut Dealer, grade: Grade, dice: &mut Dice, divisor: u64) -> Result<(), NoBoard> {
    dealer.wanted = depths(grade);
    let (spec, area) = (dealer.spec, dealer.spec.grid().area() as u64);
    // Each stall opens a cell that the first click was not promised.
    let spare_cells = dealer.candidates.len() - spec.mines() as usize;
    if dealer.wanted.start().saturating_sub(PAIRS) as usize > spare_cells {
        return Err(NoBoard::GaveUp);
    }
    let enough = layouts(dealer).saturating_mul(DEALS_PER_LAYOUT);
    let (afresh, searched) = match (spec.level(), grade) {
        (Some(Level::Beginner | Level::Intermediate), Grade::Evil) => (0, u64::MAX),
        (Some(_), _) => (u64::MAX, 0),
        (None, _) if enough <= STEPS_TO_SEARCH / area => (u64::MAX, 0),
        (None, _) => (
            if solvable_boards_are_common(spec) { STEPS_TO_DEAL } else { 0 },
            STEPS_TO_SEARCH + STEPS_TO_SEARCH_PER_CELL * area,
        ),
    };
    let mut fifty_fifties = FiftyFifties::new(dealer.padded, dealer.start);
    let (mut deals, mut steps) = (0, 0);
    // Every board of the grade is accepted, so all are equally likely.
    while steps < afresh / divisor {
        dealer.shuffle(dice);
        (deals, steps) = (deals + 1, steps + u64::from(spec.mines()).div_ceil(MINES_LAID_PER_STEP));
        if !fifty_fifties.any_in(&dealer.mines) {
            dealer.restart()?;
            if dealer.is_wanted() {
                return Ok(());
            }
            steps += dealer.steps_played(usize::MAX);
        }
        if deals == enough {
            return Err(NoBoard::GaveUp);
        }
        dealer.report(AFRESH_SHARE * steps as f32 / (steps + STEPS_TO_DEAL) as f32)?;
    }
    search(dealer, dice, searched / divisor)
}

/// How many layouts can be dealt; `u64::MAX` for more than can be counted in that.
fn layouts(dealer: &Dealer) -> u64 {
    let (cells, mines) = (dealer.candidates.len() as u64, u64::from(dealer.spec.mines()));
    (0..mines.min(cells - mines))
        .try_fold(1_u64, |ways, laid| Some(ways.checked_mul(cells - laid)? / (laid + 1)))
        .unwrap_or(u64::MAX)
}

/// The grade of a layout from its start cell; `None` if it needs a guess, or has no start cell.
///
/// A stall that is past the solver's default budget counts as a guess.
pub fn grade(layout: &Layout) -> Option<Grade> {
    let mut go_on = |_| ControlFlow::Continue(());
    let mut dealer = Dealer::new(layout.spec(), layout.start()?, FirstClick::Safe, &mut go_on);
    for cell in layout.grid().cells() {
        dealer.mines[dealer.padded.place(cell)] = layout.is_mine(cell).into();
    }
    dealer.wanted = SINGLES..=u32::MAX;
    dealer.restart().expect("nothing cancels");
    let mut grades = Grade::ALL.iter().copied();
    grades.find(|&grade| dealer.is_cleared() && depths(grade).contains(&dealer.depth))
}
