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
    #[error("the text is empty")]
    Empty,
    #[error("the text does not contain any rows of cells")]
    NoCells,
    #[error("the text is too long for the largest board")]
    TooLong,
    #[error("{at}: {found:?} is not a valid cell")]
    Stray { at: Place, found: char },
    #[error("{at}: this row has {cells} cells, but it should have {expected}")]
    Ragged { at: Place, cells: usize, expected: usize },
    #[error("{at}: this space could be a cell; use 0 for empty cells")]
    Blank { at: Place },
    /// One of the two may be an open zero.
    #[error("{at}: it is not clear which symbol means covered; use 0 for empty cells")]
    TwoSigns { at: Place },
    #[error("{at}: there is more than one start cell")]
    SecondStart { at: Place },
    #[error("{at}: this should be row {expected}")]
    RowLabel { at: Place, expected: usize },
    #[error("{at}: {labels} columns are labelled, but the rows have {cells} cells")]
    ColumnLabels { at: Place, labels: usize, cells: usize },
    #[error("{at}: this size does not match the {cols} columns and {rows} rows below it")]
    Size { at: Place, rows: usize, cols: usize },
    #[error("{at}: this mine count is different from the earlier one")]
    SecondTotal { at: Place },
    /// In what would be a board with every cell given.
    #[error("{at}: this cell shows {number}, but the number of mines around it is {mines}")]
    WrongNumber { at: Place, number: u8, mines: usize },
    #[error("{at}: this cell is covered, so the text is a position rather than a board")]
    NotBoard { at: Place },
    #[error("the text is a complete board rather than a position")]
    NotPosition,
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Spec(#[from] SpecError),
}
