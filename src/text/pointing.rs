use super::tr;
use crate::board::Cell;

/// How words point at cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// By the rings, letters and marks that are drawn on the board.
    Drawing,
    Coordinates,
}

impl Pointing {
    pub(super) fn cell(self, cell: Cell, drawn: impl FnOnce() -> String) -> String {
        let [row, col] = cell.numbered();
        match self {
            Self::Drawing => drawn(),
            Self::Coordinates => tr!("the-cell-at", row = row, col = col),
        }
    }
}
