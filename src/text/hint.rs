//! A hint in words, a page at a time.

use super::{Said, paragraph, percent, places, tr};
use crate::board::{Cell, Grid, Position, Tile};
use crate::solver::proof::{Hint, Pattern, Reason, Step};
use crate::solver::{Guess, Why};

/// How much of a hint is given away. A guess has only one page, whichever is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPage {
    Region,
    Cell,
    /// One of the proof's steps.
    Step(usize),
}

impl HintPage {
    pub fn is_last_of(self, hint: &Hint) -> bool {
        match hint {
            Hint::Safe(proof) | Hint::Mine(proof) => self == Self::Step(proof.groundwork.len()),
            Hint::Guess { .. } => true,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Region => Self::Cell,
            Self::Cell => Self::Step(0),
            Self::Step(index) => Self::Step(index + 1),
        }
    }
}

/// How words point at cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// By the rings and tints that are drawn on the board.
    Drawing,
    Coordinates,
}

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

struct Words<'a> {
    position: &'a Position,
    pointing: Pointing,
}

impl Words<'_> {
    fn guess(&self, guess: &Guess, exact: bool) -> Said {
        let (cell, risk) =
            (self.cell(guess.cell, || tr!("the-outlined-cell")), percent(guess.risk));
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

    fn step(&self, step: &Step, target: Cell, clears: bool) -> String {
        let number = |index: usize| {
            self.number(step.numbers[index], |digit| tr!("the-ringed", digit = digit))
        };
        let mines = || self.cells(&step.finds, |count| tr!("the-mine-cells", count = count));
        let amber =
            |cells: &[Cell]| self.cells(cells, |count| tr!("the-amber-cells", count = count));
        let numbers = || match (self.pointing, step.numbers.len()) {
            (_, 1) => number(0),
            (Pointing::Drawing, _) => tr!("the-ringed-numbers"),
            (Pointing::Coordinates, _) => tr!("the-numbers-at", places = places(&step.numbers)),
        };
        let sentences = match &step.reason {
            Reason::Filled if step.numbers.len() == 1 => {
                vec![tr!(
                    "why-filled",
                    number = number(0),
                    count = step.finds.len(),
                    mines = mines()
                )]
            }
            Reason::Filled => vec![tr!(
                "why-all-filled",
                numbers = numbers(),
                count = step.finds.len(),
                mines = mines()
            )],
            Reason::Satisfied => {
                vec![tr!("why-satisfied", number = number(0), count = step.relies_on.len())]
            }
            &Reason::Pair { ref shared, needs: [need, room], .. } => {
                let tiles = &self.position.tiles;
                let (needy, other) = if tiles[step.numbers[0]] == tiles[step.numbers[1]] {
                    (
                        self.number(step.numbers[0], |digit| tr!("one-ringed", digit = digit)),
                        self.number(step.numbers[1], |digit| {
                            tr!("the-other-ringed", digit = digit)
                        }),
                    )
                } else {
                    (number(0), number(1))
                };
                let (shared, outside) = (amber(shared), step.finds.len());
                match (clears, outside) {
                    (true, 0) => vec![
                        tr!("why-subset", number = needy, need = need, cells = shared),
                        tr!("why-subset-clears", number = other),
                    ],
                    (true, _) => vec![
                        tr!(
                            "why-overflow",
                            number = needy,
                            need = need,
                            outside = outside,
                            room = room,
                            cells = shared
                        ),
                        tr!("why-overflow-clears", number = other),
                    ],
                    (false, _) => vec![
                        tr!(
                            "why-limited",
                            number = needy,
                            need = need,
                            other = other,
                            room = room,
                            cells = shared
                        ),
                        tr!("why-limited-finds", count = outside, mines = mines()),
                    ],
                }
            }
            &Reason::Chain { ref mines, ref clear, broken, too_many } => {
                let (count, mines) = (mines.len(), amber(mines));
                let (clear_count, clear) = (
                    clear.len(),
                    self.cells(clear, |count| tr!("the-dotted-cells", count = count)),
                );
                let number = self.number(broken, |digit| tr!("the-twice-ringed", digit = digit));
                vec![
                    match (count, clear_count) {
                        (0, _) => tr!("why-chain-clear", numbers = numbers(), clear = clear),
                        (_, 0) => tr!("why-chain-mines", numbers = numbers(), mines = mines),
                        _ => tr!("why-chain", numbers = numbers(), clear = clear, mines = mines),
                    },
                    if too_many {
                        tr!("why-chain-too-many", number = number)
                    } else {
                        tr!("why-chain-too-few", number = number)
                    },
                ]
            }
            Reason::Cases { group } if !clears => {
                vec![tr!("why-cases-mine", cells = amber(group), numbers = numbers())]
            }
            &Reason::Counting { left, .. } if !clears => {
                vec![tr!("why-left", left = left), tr!("why-count-mine", left = left)]
            }
            Reason::Cases { group } => {
                vec![tr!("why-cases", cells = amber(group), numbers = numbers())]
            }
            Reason::Counting { left: 0, .. } => {
                vec![tr!("why-all-found", count = step.relies_on.len())]
            }
            &Reason::Counting { ref group, left } => vec![
                tr!("why-left", left = left),
                if group.contains(&target) {
                    tr!("why-count-fails", numbers = numbers(), left = left, cells = amber(group))
                } else {
                    tr!("why-count-used-up", numbers = numbers(), left = left, cells = amber(group))
                },
            ],
        };
        paragraph(sentences.into_iter().map(sentence))
    }

    fn cell(&self, cell: Cell, drawn: impl FnOnce() -> String) -> String {
        let [row, col] = cell.numbered();
        match self.pointing {
            Pointing::Drawing => drawn(),
            Pointing::Coordinates => tr!("the-cell-at", row = row, col = col),
        }
    }

    fn cells(&self, cells: &[Cell], drawn: impl FnOnce(usize) -> String) -> String {
        match self.pointing {
            Pointing::Drawing => drawn(cells.len()),
            Pointing::Coordinates => places(cells),
        }
    }

    fn number(&self, cell: Cell, drawn: impl FnOnce(u8) -> String) -> String {
        let Tile::Open(digit) = self.position.tiles[cell] else { return places(&[cell]) };
        match self.pointing {
            Pointing::Drawing => drawn(digit),
            Pointing::Coordinates => tr!("the-number-at", digit = digit, place = places(&[cell])),
        }
    }
}

/// With a capital, since a message may begin with a phrase that was put into it.
fn sentence(words: String) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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
