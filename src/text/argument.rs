//! One step of a proof, or the reason for a guess, in words.

use super::prose::sentence;
use super::{Said, paragraph, percent, places, tr};
use crate::board::{Cell, Position, Tile};
use crate::solver::proof::{Reason, Step};
use crate::solver::{Guess, Why};

/// How words point at cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// By the rings and tints that are drawn on the board.
    Drawing,
    Coordinates,
}

pub(super) struct Words<'a> {
    pub position: &'a Position,
    pub pointing: Pointing,
}

impl Words<'_> {
    pub fn guess(&self, guess: &Guess, exact: bool) -> Said {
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

    /// `clears` is whether the step shows a cell to be safe, and not mines.
    pub fn step(&self, step: &Step, target: Cell, clears: bool) -> String {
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
        let supposing = || if clears { tr!("if-mine") } else { tr!("if-safe") };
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
                        (0, _) => tr!(
                            "why-chain-clear",
                            supposing = supposing(),
                            numbers = numbers(),
                            clear = clear
                        ),
                        (_, 0) => tr!(
                            "why-chain-mines",
                            supposing = supposing(),
                            numbers = numbers(),
                            mines = mines
                        ),
                        _ => tr!(
                            "why-chain",
                            supposing = supposing(),
                            numbers = numbers(),
                            clear = clear,
                            mines = mines
                        ),
                    },
                    if too_many {
                        tr!("why-chain-too-many", number = number)
                    } else {
                        tr!("why-chain-too-few", number = number)
                    },
                ]
            }
            &Reason::Counting { left, .. } if !clears => {
                vec![tr!("why-left", left = left), tr!("why-count-mine", left = left)]
            }
            Reason::Cases { group } => {
                vec![tr!(
                    "why-cases",
                    supposing = supposing(),
                    cells = amber(group),
                    numbers = numbers()
                )]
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

    pub fn cell(&self, cell: Cell, drawn: impl FnOnce() -> String) -> String {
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
