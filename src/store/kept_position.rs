//! The position on the analysis board, kept from one run to the next.

use serde::{Deserialize, Serialize};

use super::FileKind;
use super::document::{List, Migrate, Record};
use crate::board::{CellMap, Draft, Grid, Tile};
use crate::formats::{notation, position};

/// The file holds one of these.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptPosition {
    mines: Option<u32>,
    rows: Vec<String>,
}

impl Record for KeptPosition {
    const KIND: FileKind = FileKind::Analysis;
}

impl Migrate for List<KeptPosition> {}

impl KeptPosition {
    pub fn of(draft: &Draft) -> Self {
        Self { mines: draft.mines, rows: position::rows(&draft.tiles, ['*', '*']) }
    }

    /// `None` if the rows have been edited into something that isn't a position.
    pub fn draft(&self) -> Option<Draft> {
        let grid = Grid::new(self.rows.len() as u64, self.rows.first()?.len() as u64).ok()?;
        let mut tiles = CellMap::filled(grid, Tile::Covered);
        for cell in grid.cells() {
            let col = usize::from(cell.col);
            tiles[cell] = match self.rows[usize::from(cell.row)].get(col..=col)? {
                "F" => Tile::Flag,
                sign => notation::typed_tile(sign)?,
            };
        }
        Some(Draft { tiles, mines: self.mines })
    }
}
