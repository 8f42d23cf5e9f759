//! A hint in words, a page at a time.

use super::argument::Words;
use super::prose::sentence;
use super::{Pointing, Said, paragraph, percent, places, tr};
use crate::board::{Cell, Grid, Position, Tile};
use crate::solver::proof::{Hint, HintPage, NamedPattern, Pattern};
use crate::solver::{Guess, Why};

pub fn hint(hint: &Hint, page: HintPage, position: &Position, pointing: Pointing) -> Said {
    let proof = match *hint {
        Hint::Safe(ref proof) | Hint::Mine(ref proof) => proof,
        Hint::Guess { ref guess, exact } => return advised(pointing, guess, exact),
    };
    let is_mine = matches!(hint, Hint::Mine(_));
    let is_flagged = position.tiles[proof.cell] == Tile::Flag;
    let safe = || {
        let drawn = || if is_flagged { tr!("the-outlined-cell") } else { tr!("the-ticked-cell") };
        let cell = pointing.cell(proof.cell, drawn);
        if is_flagged { tr!("hint-wrong-flag", cell = cell) } else { tr!("hint-safe", cell = cell) }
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
        HintPage::Cell => Said { title: sentence(safe()), body: String::new() },
        HintPage::Step(index) => {
            let is_last = page.is_last_of(hint);
            let names_cell = is_flagged || pointing == Pointing::Coordinates;
            let conclusion = (is_last && !is_mine && names_cell).then(safe);
            let said = Words { position, pointing, conclusion }.page(&proof.pages()[index]);
            match proof.pattern().filter(|_| is_last) {
                Some(pattern) => with_pattern(said, &pattern, position, pointing),
                None => said,
            }
        }
    }
}

/// Names the pattern, and says what had to be taken off its numbers to see it.
fn with_pattern(said: Said, named: &NamedPattern, position: &Position, pointing: Pointing) -> Said {
    let (name, count) = (pattern_name(named.pattern), named.taken_off.len());
    let digit = |&number: &Cell| match position.tiles[number] {
        Tile::Open(digit) => Some(digit.to_string()),
        _ => None,
    };
    let digits = named.numbers.iter().filter_map(digit).collect::<Vec<_>>().join("-");
    let mut sentences = vec![said.body];
    if count > 0 {
        sentences.push(tr!("why-pattern", count = count, digits = digits, name = name));
        if pointing == Pointing::Coordinates {
            sentences.push(tr!("why-pattern-at", places = places(&named.taken_off)));
        }
    }
    Said { title: tr!("hint-pattern", title = said.title, name = name), body: paragraph(sentences) }
}

fn advised(pointing: Pointing, guess: &Guess, exact: bool) -> Said {
    let (cell, risk) =
        (pointing.cell(guess.cell, || tr!("the-outlined-cell")), percent(guess.risk));
    let (title, body) = match guess.why {
        Why::FiftyFifty { .. } => (tr!("hint-coin"), tr!("hint-coin-detail", cell = cell)),
        _ if !exact => {
            (tr!("hint-estimate"), tr!("hint-estimate-detail", cell = cell, risk = risk))
        }
        Why::SafeOrFiftyFifty { .. } => {
            (tr!("hint-guess"), tr!("hint-owed", cell = cell, risk = risk))
        }
        Why::Endgame { chance } => (
            tr!("hint-guess"),
            tr!("hint-endgame", cell = cell, risk = risk, chance = percent(chance)),
        ),
        Why::Pocket { chance, .. } => (
            tr!("hint-guess"),
            tr!("hint-pocket", cell = cell, risk = risk, chance = percent(chance)),
        ),
        Why::Prospects => (tr!("hint-guess"), tr!("hint-prospects", cell = cell, risk = risk)),
        Why::Safest => (tr!("hint-guess"), tr!("hint-guess-detail", cell = cell, risk = risk)),
    };
    Said { title, body: sentence(body) }
}

/// The whole of a hint's reasoning, with coordinates, a step at a time.
pub fn reasons(whole: &Hint, position: &Position) -> Vec<String> {
    let steps = whole.page_count().max(1);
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
