//! Identifies the solving technique that a position or a move required.

use crate::board::{Cell, Position, Tile};
use crate::game::{Action, Event, Move};
use crate::solver::proof::Technique;
use crate::solver::{Solver, Surroundings};

/// Returns the technique needed for the position's easiest safe cell, preferring the cell nearest
/// to `focus` in a tie. Returns `None` if no cell is safe.
pub fn technique(solver: &mut Solver, position: &Position, focus: Cell) -> Option<Technique> {
    // Fast path: most positions have an obvious safe cell, and need no odds or proof.
    if solver.has_obvious_cell(position) {
        return Some(Technique::OneNumber);
    }
    let analysis = solver.analyse(position).ok()?;
    Some(solver.prove(position, &analysis, analysis.safe(), focus)?.technique())
}

/// Returns the hardest technique needed for any cell that a safe move opened. `between` holds the
/// events since the previous move that opened cells.
pub fn by_move(
    solver: &mut Solver,
    position: &Position,
    played: Move,
    between: &[Event],
) -> Option<Technique> {
    let mut cells = match played {
        Move::Chord(number) => position.grid().neighbours(number).collect(),
        _ => vec![played.cell()],
    };
    let is_new = |cell| marked(between).any(|new| new == cell);
    let is_old_flag = |cell| position.tiles[cell] == Tile::Flag && !is_new(cell);
    // Fast path: most cells are obviously safe, and need no odds or proof.
    cells.retain(|&cell| {
        position.tiles[cell] == Tile::Covered && !is_obvious(position, cell, is_old_flag)
    });
    if cells.is_empty() {
        return Some(Technique::OneNumber);
    }
    let nearby = Surroundings::widening(position, played.cell()).find_map(|part| {
        let cells: Vec<_> = cells.iter().map(|&cell| part.here(cell)).collect::<Option<_>>()?;
        let new_flags = marked(between).filter_map(|cell| part.here(cell));
        hardest(solver, &without_flags(&part.position, new_flags), &cells)
    });
    nearby.or_else(|| hardest(solver, &before_flags(position, between), &cells))
}

/// Returns the hardest technique among the cells' proofs, or `None` if any cell can't be proved.
fn hardest(solver: &mut Solver, position: &Position, cells: &[Cell]) -> Option<Technique> {
    let analysis = solver.analyse(position).ok()?;
    cells.iter().try_fold(Technique::OneNumber, |hardest, &cell| {
        Some(hardest.max(solver.explain(position, &analysis, cell)?.technique()))
    })
}

/// Returns whether a neighbouring number already has all its mines accounted for, counting the
/// `known` mines and those that follow from a single number.
fn is_obvious(position: &Position, cell: Cell, known: impl Fn(Cell) -> bool) -> bool {
    let around = |cell| position.grid().neighbours(cell);
    let covered = |cell| position.unopened_around(cell);
    let shows = |number, count: usize| position.tiles[number] == Tile::Open(count as u8);
    let is_mine = |&mine: &Cell| {
        known(mine) || around(mine).any(|number| shows(number, covered(number).count()))
    };
    around(cell).any(|number| {
        position.tiles[number].is_open() && shows(number, covered(number).filter(is_mine).count())
    })
}

/// Returns the position without the flags placed in `events`, because finding those mines was part
/// of working out the move.
pub fn before_flags(position: &Position, events: &[Event]) -> Position {
    without_flags(position, marked(events))
}

fn without_flags(position: &Position, cells: impl Iterator<Item = Cell>) -> Position {
    let mut position = position.clone();
    for cell in cells {
        if position.tiles[cell] == Tile::Flag {
            position.tiles[cell] = Tile::Covered;
        }
    }
    position
}

fn marked(events: &[Event]) -> impl Iterator<Item = Cell> {
    events.iter().filter_map(|event| match event.action {
        Action::Move(Move::Mark(cell)) => Some(cell),
        _ => None,
    })
}
