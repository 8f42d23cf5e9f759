/// The most rows, and the most columns, that a board can have.
pub(super) const MAX_SIDE: u16 = 1000;

/// Why a size or a number of mines makes no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// Too few or too many rows.
    #[error("the number of rows must be between 1 and {}", MAX_SIDE)]
    Rows,
    /// Too few or too many columns.
    #[error("the number of columns must be between 1 and {}", MAX_SIDE)]
    Cols,
    /// One cell cannot be both the mine and the safe cell.
    #[error("a board needs at least two cells")]
    SingleCell,
    /// Too few or too many mines.
    #[error("the number of mines must be between 1 and {most}")]
    Mines {
        /// The most mines that this size takes.
        most: u32,
    },
}
