//! A position that the player edits, and what the solver has to say of it after each edit.

use std::time::Duration;

use super::advice::{Focus, Hinting, find_hint};
use super::job::{Progress, Query, Waker};
use crate::board::{Cell, CellMap, Draft, Grid, Position, Tile};
use crate::solver::proof::{Hint, HintPage};
use crate::solver::{Analysis, Contradiction, Solver};

/// More than any board has cells, so that the solver answers with the totals that would fit.
const NO_TOTAL: u32 = u32::MAX;
/// Of whole positions that undo can bring back, so that large ones do not fill the memory.
const MOST_CELLS_KEPT: usize = 16_000_000;

pub struct AnalysisBoard {
    position: Position,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    /// Counts the positions, to tell their answers apart.
    version: u64,
    odds: Query<u64, Result<Analysis, Contradiction>>,
    guess: Query<u64, Option<Hint>>,
    /// The cell that was asked about, and the page of its proof that shows.
    asked: Option<(Cell, HintPage)>,
    proof: Query<(u64, Cell), Option<Hint>>,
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
        Self {
            position: position_of(draft),
            undo: Vec::new(),
            redo: Vec::new(),
            version: 0,
            odds: Query::default(),
            guess: Query::default(),
            asked: None,
            proof: Query::default(),
        }
    }

    /// Its `mines` mean nothing without a [`Self::total`].
    pub fn position(&self) -> &Position {
        &self.position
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

    /// The same.
    pub fn redo(&mut self) -> Option<Cell> {
        let edit = self.redo.pop()?;
        let back = self.apply(edit);
        self.undo.push_mut(back).cell()
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        self.version += 1;
        self.stop();
        let total = self.total();
        match edit {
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
        }
    }

    /// Ends all work, until [`Self::work`] takes it up again.
    pub fn stop(&mut self) {
        self.odds.cancel();
        self.guess.cancel();
        self.dismiss_proof();
    }

    pub fn finding(&self) -> Finding<'_> {
        match self.odds.get(self.version) {
            None => Finding::Thinking,
            Some(&Err(Contradiction::Total { mines: NO_TOTAL, fewest, most })) => {
                Finding::NeedsTotal { fewest, most }
            }
            Some(Err(contradiction)) => Finding::Impossible(contradiction),
            Some(Ok(odds)) => {
                let guess = hinting(self.guess.get(self.version), HintPage::Step(0));
                Finding::Solved { odds, guess: guess.filter(|_| odds.safe().is_empty()) }
            }
        }
    }

    /// Whether the cell is certain, or some other is safe.
    pub fn can_prove(&self, cell: Cell) -> bool {
        matches!(self.odds.get(self.version), Some(Ok(odds))
            if !odds.safe().is_empty() || odds.mines().contains(&cell))
    }

    /// Begins the proof of this cell or of a safe one near it, or turns the page of the one that shows.
    pub fn ask_why(&mut self, cell: Cell) {
        self.asked = match (self.asked, self.proof()) {
            (Some((cell, _)), Some(Hinting::Ready(hint, page))) => {
                page.after(hint).map(|page| (cell, page))
            }
            (asked, Some(_)) => asked,
            (_, None) => self.can_prove(cell).then_some((cell, HintPage::Step(0))),
        };
    }

    pub fn turn_back(&mut self) {
        self.asked = self.asked.map(|(cell, page)| (cell, page.previous().unwrap_or(page)));
    }

    pub fn dismiss_proof(&mut self) {
        self.proof.cancel();
        self.asked = None;
    }

    pub fn proof(&self) -> Option<Hinting<'_>> {
        let (cell, page) = self.asked?;
        hinting(self.proof.get((self.version, cell)), page)
    }

    pub fn work(&mut self, waker: &Waker, timeout: Duration) {
        let position = &self.position;
        self.odds.work_on(self.version, waker, timeout, || {
            let position = position.clone();
            move |progress: &Progress| Solver::until(&progress.cancel).analyse(&position)
        });
        let Some(Ok(odds)) = self.odds.get(self.version) else { return };
        let hint = |focus| {
            let position = position.clone();
            move |progress: &Progress| {
                find_hint(&position, None, focus, Solver::until(&progress.cancel))
            }
        };
        if odds.safe().is_empty() {
            let anywhere = Focus::Near(position.grid().centre());
            self.guess.work_on(self.version, waker, timeout, || hint(anywhere));
        }
        if let Some((cell, _)) = self.asked {
            self.proof.work_on((self.version, cell), waker, timeout, || hint(Focus::On(cell)));
        }
    }
}

impl Edit {
    fn cell(&self) -> Option<Cell> {
        if let &Self::Tile(cell, _) = self { Some(cell) } else { None }
    }
}

fn hinting(answer: Option<&Option<Hint>>, page: HintPage) -> Option<Hinting<'_>> {
    match answer {
        None => Some(Hinting::Thinking),
        Some(hint) => hint.as_ref().map(|hint| Hinting::Ready(hint, page)),
    }
}

/// Many write every covered cell as a question mark, which would hide its odds.
fn position_of(Draft { tiles, mines }: Draft) -> Position {
    let tile = |cell| if tiles[cell] == Tile::Question { Tile::Covered } else { tiles[cell] };
    Position { tiles: CellMap::from_fn(tiles.grid(), tile), mines: mines.unwrap_or(NO_TOTAL) }
}
