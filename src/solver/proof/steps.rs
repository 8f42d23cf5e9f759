//! A proof as data: its steps, and the technique and pattern that it needs.

use crate::board::Cell;

/// Why a cell is safe, or a mine: claims about groups of cells, each of which one sum checks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The cell that it settles, which is among the cells of the last step.
    pub cell: Cell,
    /// At least one. The last has no supposition open, and its cells are all safe or all mines.
    pub steps: Vec<Step>,
    pub(super) technique: Technique,
    pub(super) pattern: Option<NamedPattern>,
}

/// The claim that `cells` hold from `least` to `most` mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What it reads.
    pub by: By,
    /// The earlier steps whose groups it takes off, counted from 0. They may reach beyond the cells
    /// that it reads, but do not overlap within them.
    pub uses: Vec<usize>,
    /// Covered cells, in reading order.
    pub cells: Vec<Cell>,
    /// The fewest mines that they can hold.
    pub least: u32,
    /// The most mines that they can hold.
    pub most: u32,
    /// The flags that it takes off: those among the cells that it reads which the solver confirms.
    pub flags: Vec<Cell>,
}

/// What a step's claim rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum By {
    /// The number in this open cell, over the covered cells around it.
    Number(Cell),
    /// The mine total, over all covered cells.
    Total,
    /// Nothing: one cell is supposed to be a mine, or safe.
    Suppose,
    /// This number, or else the total, cannot be met. The claim is the opposite of the latest open
    /// supposition, and the steps since that one are not used again.
    Refute(Option<Cell>),
}

/// What players call a row of numbers, once known mines are taken off them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

/// A pattern, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedPattern {
    pub pattern: Pattern,
    /// In the order of its name.
    pub numbers: Vec<Cell>,
    /// The flags and found mines around those numbers, in reading order.
    pub taken_off: Vec<Cell>,
}

impl Proof {
    /// The hardest that it needs.
    #[doc(hidden)]
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The pattern that is its hardest part, if that has a name.
    #[doc(hidden)]
    pub fn pattern(&self) -> Option<NamedPattern> {
        self.pattern.clone()
    }

    /// How much there is to follow: its steps.
    #[doc(hidden)]
    pub fn effort(&self) -> usize {
        self.steps.len()
    }
}

/// The kinds of deduction that a player learns, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// One number at a time.
    OneNumber,
    /// The 1-1 pattern, once found mines are taken off.
    OneOne,
    /// The 1-2 pattern.
    OneTwo,
    /// The 1-2-1 and 1-2-2-1 patterns.
    OneTwoOne,
    /// Two numbers in any other way.
    TwoNumbers,
    /// Three or more numbers together.
    ThreeOrMore,
    /// The mine total.
    Counting,
}

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: &[Self] = &[
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::TwoNumbers,
        Self::ThreeOrMore,
        Self::Counting,
    ];
}

impl NamedPattern {
    pub(super) fn technique(&self) -> Technique {
        match self.pattern {
            Pattern::OneOne => Technique::OneOne,
            Pattern::OneTwo => Technique::OneTwo,
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => Technique::OneTwoOne,
        }
    }
}
