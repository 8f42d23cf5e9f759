//! What a screen reader calls a cell.

use super::overlay::Emphasis;
use super::{Picture, assists};
use crate::board::Cell;
use crate::solver::Odds;
use crate::text::{self, tr};

pub fn cell_name(cell: Cell, picture: Picture<'_>) -> String {
    let name = text::cell(cell, picture.subject.look(cell));
    if picture.overlay.assists.flag_warning
        && assists::has_too_many_flags(cell, picture.subject.position())
    {
        return tr!("cell-too-many-flags", name = name);
    }
    let odds = match picture.overlay.emphases.get(&cell) {
        Some(Emphasis::Conflict) => return tr!("cell-conflict", name = name),
        Some(Emphasis::Tick) => Some(Odds::Safe),
        Some(Emphasis::Best(_)) => return tr!("cell-best-click", name = name),
        Some(&Emphasis::Guess(odds)) => Some(odds),
        _ => picture.overlay.odds.and_then(|odds| odds.odds(cell)),
    };
    match odds {
        Some(Odds::Safe) => tr!("cell-safe", name = name),
        Some(odds) => tr!("cell-odds", name = name, risk = text::percent(odds.probability())),
        None => name,
    }
}
