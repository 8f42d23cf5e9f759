//! Which technique a position asked of the player.

use crate::board::{Cell, Position, Tile};
use crate::game::{Action, Event, Move};
use crate::solver::Solver;
use crate::solver::proof::Technique;

/// That of its easiest safe cell, and of equally easy ones the nearest to `focus`. `None` if no cell is safe.
pub fn technique(solver: &mut Solver, position: &Position, focus: Cell) -> Option<Technique> {
    // Most positions are of this kind, and need neither the odds nor a proof.
    if solver.has_obvious_cell(position) {
        return Some(Technique::OneNumber);
    }
    let analysis = solver.analyse(position).ok()?;
    Some(solver.prove(position, &analysis, analysis.safe(), focus)?.technique())
}

/// Without the flags that were set in these events: finding those mines was part of the work.
pub fn before_flags(position: &Position, events: &[Event]) -> Position {
    let mut position = position.clone();
    for event in events {
        if let Action::Move(Move::Mark(cell)) = event.action
            && position.tiles[cell] == Tile::Flag
        {
            position.tiles[cell] = Tile::Covered;
        }
    }
    position
}
