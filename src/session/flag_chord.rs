//! The assist that flags all the neighbours of a number. It places its flags with ordinary moves,
//! so the stats are comparable with unassisted play.

use crate::board::{Cell, Tile};
use crate::game::{Action, Game, Move, Status};

/// If the action is a click on a number whose unopened neighbours must all be mines, returns the
/// actions that flag them and the number of flags that they place.
pub fn marks(game: &Game, action: &Action) -> Option<(Vec<Action>, usize)> {
    let &Action::Move(Move::Open(cell) | Move::Chord(cell)) = action else { return None };
    let (grid, tiles) = (game.grid(), &game.position().tiles);
    if game.status() != Status::Playing || !grid.contains(cell) {
        return None;
    }
    let mut around: Vec<Cell> = game.position().unopened_around(cell).collect();
    let is_full = tiles[cell] == Tile::Open(around.len() as u8);
    around.retain(|&near| is_full && tiles[near] != Tile::Flag);
    // A question mark takes two clicks: one to clear it and one to place the flag.
    let marks = around.iter().flat_map(|&near| {
        std::iter::repeat_n(Move::Mark(near), if tiles[near] == Tile::Question { 2 } else { 1 })
    });
    let actions = marks.flat_map(|mark| [Action::SameClick, Action::Move(mark)]).skip(1);
    (!around.is_empty()).then(|| (actions.collect(), around.len()))
}
