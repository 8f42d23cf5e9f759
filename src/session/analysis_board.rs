//! A position that the player edits, and what the solver has to say of it after each edit.

use std::cell::OnceCell;

use super::pager::{self, Solving};
use super::{Hinting, Pager};
use crate::board::{Cell, CellMap, Draft, Grid, Position, Tile};
use crate::solver::{Analysis, Contradiction};

/// More than any board has cells, so that the solver answers with the totals that would fit.
const NO_TOTAL: u32 = u32::MAX;
/// Of whole positions that undo can bring back, so that large ones do not fill the memory.
const MOST_CELLS_KEPT: usize = 16_000_000;

pub struct AnalysisBoard {
    position: Position,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    version: u64,
    odds: Solving,
    /// The best guess, once the odds have shown that no cell is safe.
    guess: OnceCell<Pager>,
    pub proof: Pager,
}

/// Applying one gives the edit that takes it back.
#[derive(Clone)]
pub enum Edit {
    Tile(Cell, Tile),
    Total(Option<u32>),
    Whole(Box<Draft>),
}

pub enum Finding<'a> {
    Thinking,
    /// The numbers fit together, with so many mines in all.
    NeedsTotal {
        fewest: u32,
        most: u32,
    },
    Impossible(&'a Contradiction),
    /// The guess is given only where no cell is safe.
    Solved {
        odds: &'a Analysis,
        guess: Option<Hinting<'a>>,
    },
}

impl AnalysisBoard {
    pub fn new(draft: Draft) -> Self {
        let (position, (undo, redo, guess, proof)) = (position_of(draft), Default::default());
        Self { odds: pager::solve(&position), position, undo, redo, version: 0, guess, proof }
    }

    /// Its `mines` mean nothing without a [`Self::total`].
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// It goes up with each edit, undo and redo.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn total(&self) -> Option<u32> {
        Some(self.position.mines).filter(|&mines| mines != NO_TOTAL)
    }

    pub fn draft(&self) -> Draft {
        Draft { tiles: self.position.tiles.clone(), mines: self.total() }
    }

    /// With the cells that both grids have. New ones are covered.
    pub fn resized(&self, grid: Grid) -> Draft {
        let tiles = &self.position.tiles;
        let tile = |cell| if tiles.grid().contains(cell) { tiles[cell] } else { Tile::Covered };
        Draft { tiles: CellMap::from_fn(grid, tile), mines: self.total() }
    }

    pub fn edit(&mut self, edit: Edit) {
        let changes = match &edit {
            &Edit::Tile(cell, tile) => self.position.tiles[cell] != tile,
            &Edit::Total(total) => self.total() != total,
            Edit::Whole(draft) => **draft != self.draft(),
        };
        if !changes {
            return;
        }
        let back = self.apply(edit);
        // A total is typed a digit at a time.
        if !matches!((&back, self.undo.last()), (Edit::Total(_), Some(Edit::Total(_)))) {
            self.undo.push(back);
        }
        self.redo.clear();
        let mut cells = 0;
        let is_too_old = |edit: &Edit| {
            cells += if let Edit::Whole(draft) = edit { draft.tiles.grid().area() } else { 1 };
            cells > MOST_CELLS_KEPT
        };
        if let Some(oldest) = self.undo.iter().rposition(is_too_old) {
            self.undo.drain(..=oldest);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns the cell that it changed, if it was one.
    pub fn undo(&mut self) -> Option<Cell> {
        let edit = self.undo.pop()?;
        let back = self.apply(edit);
        self.redo.push_mut(back).cell()
    }

    /// Returns the cell that it changed, if it was one.
    pub fn redo(&mut self) -> Option<Cell> {
        let edit = self.redo.pop()?;
        let back = self.apply(edit);
        self.undo.push_mut(back).cell()
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        let total = self.total();
        let back = match edit {
            Edit::Tile(cell, tile) => {
                Edit::Tile(cell, std::mem::replace(&mut self.position.tiles[cell], tile))
            }
            Edit::Total(mines) => {
                self.position.mines = mines.unwrap_or(NO_TOTAL);
                Edit::Total(total)
            }
            Edit::Whole(draft) => {
                let before = std::mem::replace(&mut self.position, position_of(*draft));
                Edit::Whole(Draft { tiles: before.tiles, mines: total }.into())
            }
        };
        self.version += 1;
        self.restart();
        back
    }

    /// Solves the position afresh.
    pub fn restart(&mut self) {
        self.stop();
        self.odds = pager::solve(&self.position);
    }

    /// Stops solving until the next restart.
    pub fn stop(&mut self) {
        (self.odds, self.guess, self.proof) = Default::default();
    }

    pub fn finding(&self) -> Finding<'_> {
        match self.odds.get() {
            None => Finding::Thinking,
            Some(&Err(Contradiction::Total { mines: NO_TOTAL, fewest, most })) => {
                Finding::NeedsTotal { fewest, most }
            }
            Some(Err(contradiction)) => Finding::Impossible(contradiction),
            Some(Ok(odds)) if odds.safe().is_empty() => {
                let find =
                    || Pager::explaining(&self.position, Vec::new(), self.position.grid().centre());
                Finding::Solved { odds, guess: self.guess.get_or_init(find).shown() }
            }
            Some(Ok(odds)) => Finding::Solved { odds, guess: None },
        }
    }

    /// Whether any cell is safe, or the cell that the player has `picked` is a mine.
    pub fn can_prove(&self, picked: Option<Cell>) -> bool {
        matches!(self.odds.get(), Some(Ok(odds))
    if !odds.safe().is_empty() || picked.is_some_and(|cell| odds.mines().contains(&cell)))
    }

    /// Starts the proof of the `picked` cell, or else of a safe one, or turns the proof's page.
    pub fn explain(&mut self, picked: Option<Cell>) {
        if !self.proof.turn() && self.can_prove(picked) {
            let near = picked.unwrap_or(self.position.grid().centre());
            self.proof = Pager::explaining(&self.position, Vec::from_iter(picked), near);
        }
    }
}

impl Edit {
    fn cell(&self) -> Option<Cell> {
        if let &Self::Tile(cell, _) = self { Some(cell) } else { None }
    }
}

/// Many write every covered cell as a question mark, which would hide its odds.
fn position_of(Draft { tiles, mines }: Draft) -> Position {
    let tile = |cell| if tiles[cell] == Tile::Question { Tile::Covered } else { tiles[cell] };
    Position { tiles: CellMap::from_fn(tiles.grid(), tile), mines: mines.unwrap_or(NO_TOTAL) }
}
