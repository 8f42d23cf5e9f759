//! Which technique a position asked of the player.

use crate::board::{Cell, Position, Tile};
use crate::game::{Action, Event, Move};
use crate::solver::proof::Technique;
use crate::solver::{Solver, Surroundings};

/// That of its easiest safe cell, and of equally easy ones the nearest to `focus`. `None` if no cell is safe.
pub fn technique(solver: &mut Solver, position: &Position, focus: Cell) -> Option<Technique> {
    // Most positions are of this kind, and need neither the odds nor a proof.
    if solver.has_obvious_cell(position) {
        return Some(Technique::OneNumber);
    }
    let analysis = solver.analyse(position).ok()?;
    Some(solver.prove(position, &analysis, analysis.safe(), focus)?.technique())
}

/// The hardest that any cell of a safe move needed. `between` are the events since the opening move before.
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
    // Most cells are of this kind, and need neither the odds nor a proof.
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

/// `None` unless each of the cells is proved.
fn hardest(solver: &mut Solver, position: &Position, cells: &[Cell]) -> Option<Technique> {
    let analysis = solver.analyse(position).ok()?;
    cells.iter().try_fold(Technique::OneNumber, |hardest, &cell| {
        Some(hardest.max(solver.explain(position, &analysis, cell)?.technique()))
    })
}

/// Whether a number beside the cell has all its mines among those that are `known` or that one number shows.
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

/// Without the flags that were set in these events: finding those mines was part of the work.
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
