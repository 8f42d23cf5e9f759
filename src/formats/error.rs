use crate::board::SpecError;

/// What is wrong with a replay or a board file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentError {
    pub at: Location,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// From 0.
    Byte(usize),
    /// From 1.
    Line(usize),
    /// From 1.
    Event(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    CutOff,
    /// What stands here cannot stand in this format.
    Foreign,
    Newer,
    /// Sound RON, with a field or a variant of this name that this release does not have.
    Unknown(String),
    Spec(SpecError),
    MineOffBoard,
    MineTwice,
    /// The game was played under rules that we do not have.
    OtherRules,
    TooManyEvents,
    TooManyOpened,
    TooManyGames,
}

impl Cause {
    /// The others are of a sound file that is beyond this release.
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

/// Why something cannot be written in a format.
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
