//! What the solver has to say, drawn on the cells.

use std::collections::BTreeMap;

use super::geometry::Block;
use crate::board::{Cell, Grid, Position, Tile};
use crate::solver::proof::{Hint, HintPage, Reason, Step};
use crate::solver::{Analysis, Odds, Why};

/// The side of the square that says roughly where to look.
const REGION: u16 = 5;

#[derive(Default)]
pub struct Overlay<'a> {
    /// The number that the first lesson speaks of.
    pub ring: Option<Cell>,
    pub odds: Option<&'a Analysis>,
    pub emphases: BTreeMap<Cell, Emphasis>,
    pub region: Option<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Ring,
    /// The number that a supposition breaks.
    DoubleRing,
    Tick,
    /// A mine that a proof takes as found.
    Mine,
    /// A mine that this step finds.
    NewMine,
    /// One of a group of cells that is argued about as a whole.
    Group,
    WouldBeMine,
    WouldBeClear,
    Guess(Odds),
    /// Where the player acted, with the odds if the cell was covered.
    Chosen(Option<Odds>),
    /// The mine that the player is about to hit.
    Blast,
}

impl<'a> Overlay<'a> {
    pub fn new(odds: Option<&'a Analysis>, hint: Option<(&Hint, HintPage)>, grid: Grid) -> Self {
        // Figures all over the board would drown a proof.
        let mut overlay = Self { odds: odds.filter(|_| hint.is_none()), ..Self::default() };
        match hint {
            None => {}
            Some((Hint::Guess { guess, .. }, _)) => {
                if let Why::FiftyFifty { cells }
                | Why::SafeOrFiftyFifty { cells }
                | Why::Pocket { cells, .. } = &guess.why
                {
                    overlay.stress(cells, Emphasis::Group);
                }
                overlay.stress(&[guess.cell], Emphasis::Guess(Odds::Chance(guess.risk)));
            }
            Some((Hint::Safe(proof), HintPage::Region)) => {
                overlay.region = Some(region_around(proof.cell, grid))
            }
            Some((Hint::Safe(proof), HintPage::Cell)) => {
                overlay.stress(&[proof.cell], Emphasis::Tick)
            }
            Some((Hint::Mine(_), HintPage::Region | HintPage::Cell)) => {}
            Some((hint @ (Hint::Safe(proof) | Hint::Mine(proof)), HintPage::Step(index))) => {
                proof
                    .steps()
                    .take(index)
                    .for_each(|earlier| overlay.stress(&earlier.finds, Emphasis::Mine));
                let step = proof.groundwork.get(index);
                overlay.add_step(step.unwrap_or(&proof.last));
                overlay.stress(step.map_or(&[], |step| &step.finds), Emphasis::NewMine);
                if matches!(hint, Hint::Mine(_)) {
                    overlay.stress(
                        if step.is_none() { &proof.last.finds } else { &[] },
                        Emphasis::NewMine,
                    );
                    overlay.stress(&[proof.cell], Emphasis::Blast);
                } else if step.is_none() || !overlay.emphases.contains_key(&proof.cell) {
                    overlay.stress(&[proof.cell], Emphasis::Tick);
                }
            }
        }
        overlay
    }

    /// The odds to print on a cell. Those of the cells that touch no number are all alike, and are said once instead.
    pub fn odds_on(&self, cell: Cell, position: &Position) -> Option<Odds> {
        let odds = self.odds?.odds(cell)?;
        (!matches!(odds, Odds::Chance(_)) || touches_number(cell, position)).then_some(odds)
    }

    /// The chance of a mine in the cells that are left blank.
    pub fn odds_elsewhere(&self, position: &Position) -> Option<f64> {
        let odds = self.odds?;
        let blank = |&(cell, &tile): &(Cell, &Tile)| {
            tile == Tile::Covered && self.odds_on(cell, position).is_none()
        };
        odds.odds(position.tiles.iter().find(blank)?.0).map(Odds::probability)
    }

    fn add_step(&mut self, step: &Step) {
        self.stress(&step.numbers, Emphasis::Ring);
        self.stress(&step.relies_on, Emphasis::Mine);
        match &step.reason {
            Reason::Filled | Reason::Satisfied => {}
            Reason::Pair { shared: group, .. }
            | Reason::Cases { group }
            | Reason::Counting { group, .. } => {
                self.stress(group, Emphasis::Group);
            }
            Reason::Chain { mines, clear, broken, .. } => {
                self.stress(mines, Emphasis::WouldBeMine);
                self.stress(clear, Emphasis::WouldBeClear);
                self.stress(&[*broken], Emphasis::DoubleRing);
            }
        }
    }

    pub fn stress(&mut self, cells: &[Cell], emphasis: Emphasis) {
        self.emphases.extend(cells.iter().map(|&cell| (cell, emphasis)));
    }
}

fn touches_number(cell: Cell, position: &Position) -> bool {
    position.grid().neighbours(cell).any(|near| position.tiles[near].is_open())
}

/// A square on a coarse lattice, since one centred on the cell would give it away.
fn region_around(cell: Cell, grid: Grid) -> Block {
    let centre = |at: u16, length: u16| {
        (at / 3 * 3 + 1).min(length.saturating_sub(REGION / 2 + 1)).max(REGION / 2).min(length - 1)
    };
    let middle = Cell::new(centre(cell.row, grid.rows()), centre(cell.col, grid.cols()));
    Block::around(middle, REGION / 2, grid)
}
