//! What a text turned out to hold.

use crate::board::Draft;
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
