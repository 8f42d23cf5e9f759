//! Grades no-guess boards, and deals boards of a chosen grade.
//!
//! Where a grade is common enough, dealing uses rejection sampling: it lays random boards until one
//! has that grade, so all such boards are equally likely. Otherwise it falls back on the local
//! search in `search.rs`.

use std::ops::ControlFlow;

use super::dealer::{Dealer, PAIRS, SINGLES, depths};
use super::fifty_fifties::FiftyFifties;
use super::no_guess::{solvable_boards_are_common, solvable_first_click};
use super::search::search;
use super::{Dice, NoBoard};
use crate::board::{BoardSpec, Cell, Level};
use crate::game::{FirstClick, Grade, Layout};

// These budgets apply to custom boards. One step is the cost of playing one cell.
const STEPS_TO_DEAL: u64 = 4_000_000;
const STEPS_TO_SEARCH: u64 = 12_000_000;
const STEPS_TO_SEARCH_PER_CELL: u64 = 60;
const MINES_LAID_PER_STEP: u64 = 4;
/// After a failure, the other grades are tried so that the error can suggest one. Their budgets are
/// divided by this number.
const TRIAL_DIVISOR: u64 = 8;
/// After this many deals per possible layout, the chance of having missed a given layout is e^-32.
const DEALS_PER_LAYOUT: u64 = 32;
/// The fraction of the progress bar given to rejection sampling.
const SAMPLING_PROGRESS: f32 = 0.2;

/// The reason why no board of the requested grade could be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradedError {
    /// The budget ran out before a board was found. Such a board may not exist.
    #[error("could not generate a board of that grade{}", suggest_grade(*.nearest))]
    GaveUp {
        /// The closest grade for which a board was found. A tie goes to the easier grade.
        nearest: Option<Grade>,
    },
    /// The progress callback cancelled the deal.
    #[error("board generation was cancelled")]
    Cancelled,
}

impl GradedError {
    pub(crate) fn nearest(self) -> Option<Grade> {
        if let Self::GaveUp { nearest } = self { nearest } else { None }
    }
}

fn suggest_grade(nearest: Option<Grade>) -> String {
    nearest.map(|grade| format!("; the closest match is {grade:?}")).unwrap_or_default()
}

/// Deals a layout of the given grade that can be cleared from `start` without guessing.
///
/// On the three standard levels this never gives up. The layout is drawn uniformly from all layouts
/// of that grade that obey the `first_click` rule, except for Evil on Beginner and Intermediate. It
/// is also uniform on custom boards where the grade is common. In all other cases, the layout is
/// found by moving mines.
///
/// `progress` is called every few milliseconds with a fraction from 0 to 1 that never decreases. It
/// can return [`ControlFlow::Break`] to cancel.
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
/// let keep_going = |_| ControlFlow::Continue(());
/// let layout = deal::graded(spec, start, FirstClick::Area, Grade::Hard, &mut dice, keep_going)?;
/// assert_eq!(deal::grade(&layout), Some(Grade::Hard));
/// # Ok::<(), deal::GradedError>(())
/// ```
///
/// # Errors
/// Fails if it is cancelled, or if it finds no board within its budget of steps.
///
/// # Panics
/// Panics if `start` is off the board.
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

/// Deals a board of the given grade. On success, `dealer` holds the board, and its grade has been
/// confirmed by a play-through.
fn deal(dealer: &mut Dealer, grade: Grade, dice: &mut Dice, divisor: u64) -> Result<(), NoBoard> {
    dealer.wanted = depths(grade);
    let (spec, area) = (dealer.spec, dealer.spec.grid().area() as u64);
    // Each stall must open at least one safe cell beyond those that the first click guarantees.
    let spare_cells = dealer.candidates.len() - spec.mines() as usize;
    if dealer.wanted.start().saturating_sub(PAIRS) as usize > spare_cells {
        return Err(NoBoard::GaveUp);
    }
    let enough = layouts(dealer).saturating_mul(DEALS_PER_LAYOUT);
    let (sampling_budget, search_budget) = match (spec.level(), grade) {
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
    // Any board of the right grade is accepted, so all of them are equally likely.
    while steps < sampling_budget / divisor {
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
        dealer.report(SAMPLING_PROGRESS * steps as f32 / (steps + STEPS_TO_DEAL) as f32)?;
    }
    search(dealer, dice, search_budget / divisor)
}

/// Counts the layouts that could be dealt, saturating at `u64::MAX`.
fn layouts(dealer: &Dealer) -> u64 {
    let (cells, mines) = (dealer.candidates.len() as u64, u64::from(dealer.spec.mines()));
    (0..mines.min(cells - mines))
        .try_fold(1_u64, |ways, laid| Some(ways.checked_mul(cells - laid)? / (laid + 1)))
        .unwrap_or(u64::MAX)
}

/// Grades a layout by playing it from its start cell. Returns `None` if it needs a guess or has no
/// start cell.
///
/// If the solver can't find a safe cell within its default budget, that counts as needing a guess.
pub fn grade(layout: &Layout) -> Option<Grade> {
    let mut keep_going = |_| ControlFlow::Continue(());
    let mut dealer = Dealer::new(layout.spec(), layout.start()?, FirstClick::Safe, &mut keep_going);
    for cell in layout.grid().cells() {
        dealer.mines[dealer.padded.place(cell)] = layout.is_mine(cell).into();
    }
    dealer.wanted = SINGLES..=u32::MAX;
    dealer.restart().expect("nothing cancels");
    let mut grades = Grade::ALL.iter().copied();
    grades.find(|&grade| dealer.is_cleared() && depths(grade).contains(&dealer.depth))
}
