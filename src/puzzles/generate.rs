//! Which puzzles the player wants, and finding them by letting the solver play dealt boards.

use super::Puzzle;
use crate::board::{BoardSpec, Cell, Position, Tile};
use crate::deal::{self, Dice};
use crate::game::{FirstClick, Game, Move, Rules, Status};
use crate::solver::proof::Technique;
use crate::solver::{Cancel, Solver};

/// Which puzzles the player asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Without end, near the player's rating, and with their own mistakes when those are due.
    Rated,
    /// From the player's own mistakes.
    Own,
    /// Without end, and with an easiest proof of this technique.
    Technique(Technique),
    /// A few of this technique, against the clock.
    Timed(Technique),
    /// These, in order. They are not rated.
    Positions(Vec<Position>),
}

impl Wanted {
    /// Whether new puzzles are made for it.
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Rated | Self::Technique(_) | Self::Timed(_))
    }

    pub fn technique(&self) -> Option<Technique> {
        if let Self::Technique(one) | Self::Timed(one) = *self { Some(one) } else { None }
    }
}

/// Rows, columns and mines, about as dense as Expert. Small boards end in counting more often.
const BOARDS: [(u64, u64, u64); 3] = [(9, 9, 17), (12, 12, 30), (16, 16, 52)];
/// Cells of a larger crop are too small in the smallest window.
const LONGEST_SIDE: usize = 12;
/// With fewer, nearly any click is right, and there is nothing to find.
const LEAST_WRONG_ANSWERS: usize = 2;
/// The rating that is sought is drawn from this far on either side of the player's, for variety.
const SPREAD: i32 = 150;
const NEAR_ENOUGH: u32 = 40;
/// After so many boards the nearest puzzle will do.
const MOST_BOARDS: usize = 60;

/// A puzzle rated near `rating`, whose easiest proof is of `technique` if one is given.
/// `None` only if it is cancelled.
pub fn generate(
    rating: i32,
    technique: Option<Technique>,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<Puzzle> {
    let sought = rating - SPREAD + dice.below(2 * SPREAD as usize + 1) as i32;
    let distance = |puzzle: &Puzzle| puzzle.rating.abs_diff(sought);
    let suits = |puzzle: &Puzzle| {
        technique.is_none_or(|technique| technique == puzzle.proof.technique())
            && puzzle.crop.rows.len().max(puzzle.crop.cols.len()) <= LONGEST_SIDE
            && wrong_answers(puzzle) >= LEAST_WRONG_ANSWERS
    };
    let (mut solver, mut nearest, mut boards) = (Solver::until(cancel), None, 0);
    while !nearest.as_ref().is_some_and(|it| distance(it) <= NEAR_ENOUGH || boards >= MOST_BOARDS) {
        let found = puzzles_of_a_game(&mut solver, dice);
        if cancel.is_set() {
            return None;
        }
        nearest = nearest.into_iter().chain(found.into_iter().filter(suits)).min_by_key(distance);
        boards += 1;
    }
    nearest
}

fn wrong_answers(Puzzle { position, analysis, crop, .. }: &Puzzle) -> usize {
    let is_wrong =
        |cell: &Cell| position.tiles[*cell] == Tile::Covered && !analysis.safe().contains(cell);
    crop.cells().filter(is_wrong).count()
}

fn puzzles_of_a_game(solver: &mut Solver, dice: &mut Dice) -> Vec<Puzzle> {
    let (rows, cols, mines) = BOARDS[dice.below(BOARDS.len())];
    let spec = BoardSpec::new(rows, cols, mines).expect("the boards are within the limits");
    let start = Cell::new(dice.below(rows as usize) as u16, dice.below(cols as usize) as u16);
    let layout = deal::classic(spec, start, FirstClick::Area, dice);
    let mut game = Game::with_layout(layout, Rules::default());
    // Some players flag nothing, and their positions are harder to read.
    let flags = dice.below(4) > 0;
    let (mut puzzles, mut to_open) = (Vec::new(), vec![start]);
    while !to_open.is_empty() {
        for cell in to_open {
            game.play(Move::Open(cell)).ok();
        }
        if game.status() != Status::Playing {
            break;
        }
        let flagged = with_plain_flags(game.position());
        to_open = plainly_safe(&flagged);
        // Where one number does it in many places, there is nothing to find.
        if to_open.len() <= 3 {
            let shown = if flags { flagged } else { game.position().clone() };
            let puzzle = Puzzle::new(shown, solver);
            if to_open.is_empty() {
                let guess = || solver.analyse(game.position()).ok()?.safest();
                to_open.extend(puzzle.as_ref().map(|puzzle| puzzle.proof.cell).or_else(guess));
            }
            puzzles.extend(puzzle);
        }
    }
    puzzles
}

/// Flags the cells around each number that touches only as many as it counts.
fn with_plain_flags(position: &Position) -> Position {
    let mut flagged = position.clone();
    for (cell, &tile) in position.tiles.iter() {
        let covered = position.around(cell, Tile::Covered);
        if matches!(tile, Tile::Open(1..)) && tile == Tile::Open(covered.clone().count() as u8) {
            covered.for_each(|mine| flagged.tiles[mine] = Tile::Flag);
        }
    }
    flagged
}

/// The covered cells beside a number that has all its flags.
fn plainly_safe(position: &Position) -> Vec<Cell> {
    let is_satisfied = |number: Cell| {
        position.tiles[number].is_open()
            && position.tiles[number]
                == Tile::Open(position.around(number, Tile::Flag).count() as u8)
    };
    let is_safe = |&cell: &Cell| {
        position.tiles[cell] == Tile::Covered && position.grid().neighbours(cell).any(is_satisfied)
    };
    position.grid().cells().filter(is_safe).collect()
}
