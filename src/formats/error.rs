//! Errors from reading and writing replay and board files.

use crate::board::SpecError;

/// What is wrong with a replay or a board file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentError {
    pub at: Location,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A byte offset, counted from 0.
    Byte(usize),
    /// A line number, counted from 1.
    Line(usize),
    /// An event number, counted from 1.
    Event(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    CutOff,
    /// The data at this location isn't valid in this format.
    Foreign,
    Newer,
    /// The file is valid RON, but has a field or variant with this name that this release doesn't
    /// know.
    Unknown(String),
    Spec(SpecError),
    MineOffBoard,
    MineTwice,
    /// The game was played under rules that we don't support.
    OtherRules,
    TooManyEvents,
    TooManyOpened,
    TooManyGames,
}

impl Cause {
    /// Returns whether the file is damaged, as opposed to valid but unsupported by this release.
    pub fn is_damage(&self) -> bool {
        !matches!(
            self,
            Self::Newer
                | Self::Unknown(_)
                | Self::OtherRules
                | Self::TooManyEvents
                | Self::TooManyOpened
                | Self::TooManyGames
        )
    }
}

/// The reason why a game or board can't be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    ReadOnly,
    NoMoves,
    TooLarge,
    TooLong,
    Undo,
    Autopilot,
    WinByFlags,
    QuestionMark,
}
