//! What a text turned out to hold, how any unclear parts were read, or what is wrong with it.

use std::fmt;

use crate::board::{Draft, SpecError};
use crate::formats::code::CodeError;
use crate::formats::link::LinkError;
use crate::game::{Layout, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<T> {
    pub found: T,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Board(Layout, Mode),
    Position(Draft),
}

/// A choice that was made where the text could have meant something else. The player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// These lines were taken for a title or for remarks.
    Titles(Vec<usize>),
    /// Spaces on this line may have stood for open zeros, and were not read as cells.
    Spaces(usize),
    BlanksAreZeros,
    BlanksAreCovered,
    DotsAreZeros,
    DotsAreCovered,
    /// A first row or column that counts up was taken for labels, with nothing else to say so.
    Labels,
    LabelsFromZero,
    /// The sign before each row was taken for a list's bullet, though it is spaced like a cell.
    Bullets,
    /// The star before each row was read as a cell, but may be a list's bullet.
    Stars,
    /// The mine total was taken from a sentence on this line.
    Total {
        line: usize,
        total: u32,
    },
    /// This line was read as a row, but may be a remark or begin another grid.
    Joined(usize),
    /// Of several codes or links.
    FirstBoard,
}

/// A line and a column in a text, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the text has no rows")]
    Empty,
    #[error("no line of the text is a row of cells")]
    NoCells,
    #[error("the text is longer than the largest board")]
    TooLong,
    #[error("{at}: {found:?} is not a cell")]
    Stray { at: Place, found: char },
    #[error("{at}: the row has {cells} cells, not {expected}")]
    Ragged { at: Place, cells: usize, expected: usize },
    #[error("{at}: a blank may stand for a cell; write 0 for an open zero")]
    Blank { at: Place },
    /// One of the two may be an open zero.
    #[error("{at}: two signs may each mean a covered cell; write 0 for an open zero")]
    TwoSigns { at: Place },
    #[error("{at}: a second start cell")]
    SecondStart { at: Place },
    #[error("{at}: this should be row {expected}")]
    RowLabel { at: Place, expected: usize },
    #[error("{at}: {labels} columns are labelled, but the rows have {cells} cells")]
    ColumnLabels { at: Place, labels: usize, cells: usize },
    #[error("{at}: the size is not that of the {cols} columns and {rows} rows that follow")]
    Size { at: Place, rows: usize, cols: usize },
    #[error("{at}: a second mine total")]
    SecondTotal { at: Place },
    /// In what would be a board with every cell given.
    #[error("{at}: the number is {number}, but {mines} mines touch it")]
    WrongNumber { at: Place, number: u8, mines: usize },
    #[error("{at}: a covered cell, so this is a position and not a whole board")]
    NotBoard { at: Place },
    #[error("this is a whole board and not a position")]
    NotPosition,
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Spec(#[from] SpecError),
}
