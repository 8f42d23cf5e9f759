//! A hint in words, a page at a time.

use super::argument::{Pointing, Words};
use super::prose::sentence;
use super::{Said, tr};
use crate::board::{Cell, Grid, Position, Tile};
use crate::solver::proof::{Hint, HintPage, Pattern, Reason};

pub fn hint(hint: &Hint, page: HintPage, position: &Position, pointing: Pointing) -> Said {
    let words = Words { position, pointing };
    let proof = match *hint {
        Hint::Safe(ref proof) | Hint::Mine(ref proof) => proof,
        Hint::Guess { ref guess, exact } => return words.guess(guess, exact),
    };
    let is_mine = matches!(hint, Hint::Mine(_));
    let is_flagged = position.tiles[proof.cell] == Tile::Flag;
    let safe = || {
        let drawn = || if is_flagged { tr!("the-outlined-cell") } else { tr!("the-ticked-cell") };
        let cell = words.cell(proof.cell, drawn);
        sentence(if is_flagged {
            tr!("hint-wrong-flag", cell = cell)
        } else {
            tr!("hint-safe", cell = cell)
        })
    };
    match page {
        HintPage::Region => Said {
            title: if is_flagged { tr!("hint-some-wrong-flag") } else { tr!("hint-some-safe") },
            body: match pointing {
                Pointing::Drawing => tr!("hint-frame"),
                Pointing::Coordinates => {
                    tr!("hint-region", region = region(position.grid(), proof.cell))
                }
            },
        },
        HintPage::Cell => Said { title: safe(), body: String::new() },
        HintPage::Step(index) => {
            let (step, title) = match proof.groundwork.get(index) {
                Some(step) if index == 0 => {
                    (step, tr!("hint-first-mines", count = step.finds.len()))
                }
                Some(step) => (step, tr!("hint-next-mines", count = step.finds.len())),
                None if is_mine => (&proof.last, tr!("hint-mine")),
                None => (&proof.last, safe()),
            };
            let title = match step.reason {
                Reason::Pair { pattern: Some(pattern), .. } => {
                    tr!("hint-pattern", title = title, name = pattern_name(pattern))
                }
                _ => title,
            };
            Said {
                title,
                body: words.step(step, proof.cell, !is_mine && index >= proof.groundwork.len()),
            }
        }
    }
}

/// The whole of a hint's reasoning, with coordinates, a step at a time.
pub fn reasons(whole: &Hint, position: &Position) -> Vec<String> {
    let steps = if let Hint::Safe(proof) = whole { proof.steps().count() } else { 1 };
    let page =
        |index| hint(whole, HintPage::Step(index), position, Pointing::Coordinates).in_one_line();
    (0..steps).map(page).collect()
}

fn pattern_name(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::OneOne => "1-1",
        Pattern::OneTwo => "1-2",
        Pattern::OneTwoOne => "1-2-1",
        Pattern::OneTwoTwoOne => "1-2-2-1",
    }
}

/// Which ninth of the board the cell is in, as the catalogue's selector.
fn region(grid: Grid, cell: Cell) -> &'static str {
    const NINTHS: [[&str; 3]; 3] = [
        ["top-left", "top", "top-right"],
        ["left", "middle", "right"],
        ["bottom-left", "bottom", "bottom-right"],
    ];
    let third = |at: u16, length: u16| (6 * usize::from(at) + 3) / (2 * usize::from(length));
    NINTHS[third(cell.row, grid.rows())][third(cell.col, grid.cols())]
}
