use std::sync::Arc;

use super::{Layout, Mines, Point};
use crate::board::{Cell, Tile};

/// Something that happened in a game, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// The game's clock. It is 0 up to the first opening move, and stands during a pause.
    pub time_ms: u64,
    /// What happened.
    pub action: Action,
}

/// What can happen in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The mines are laid: once, at any time before the first cell opens.
    Lay(Arc<Layout>),
    /// The player acts on a cell.
    Move(Move),
    /// The latest move that changed something is taken back.
    Undo,
    /// The move that was last taken back is made again.
    Redo,
    /// The clock stops and the board is hidden.
    Pause,
    /// Play goes on after a pause.
    Resume,
    /// The player asked for a hint.
    #[doc(hidden)]
    Hint,
    /// The player turned the odds on.
    #[doc(hidden)]
    Odds,
    /// The mines became knowable outside this game, as by a retry of it.
    #[doc(hidden)]
    Disclose,
    /// The pointer moved, which a replay shows.
    #[doc(hidden)]
    Point(Point),
    /// Time passed, so that a crash gives no thinking time back.
    #[doc(hidden)]
    Tick,
    /// The mines now lie here. They must fit the open numbers and the total.
    #[doc(hidden)]
    MoveMines(Arc<Mines>),
    /// The move in the very next event was judged.
    #[doc(hidden)]
    Judge(Ruling),
    /// The mark in the very next event came from the same click as the one before, and is undone with it.
    #[doc(hidden)]
    SameClick,
    /// Whatever single numbers settle is opened or flagged. It is undone with the move before it.
    #[doc(hidden)]
    Autopilot,
}

/// What fair or strict play made of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// It was forced. This does not tell whether a mine moved.
    Forced,
    /// It was needless, and loses because play is strict.
    Needless,
    /// The position was too hard to judge, so it was not punished.
    Unjudged,
    /// It was or may have been forced, and loses because no layout was found in which it is safe.
    Unforgiven,
}

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Open a covered cell.
    Open(Cell),
    /// Step a covered cell's mark: flag, question mark, none.
    Mark(Cell),
    /// Open the unmarked neighbours of a number that has all its flags.
    Chord(Cell),
}

impl Move {
    /// The cell acted on.
    pub const fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Mark(cell) | Self::Chord(cell)) = self;
        cell
    }
}

/// What an accepted event did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// This many safe cells opened. The game may have ended with it.
    Opened(usize),
    /// The cell now shows this.
    Marked(Tile),
    /// A click on a number set this many flags around it.
    #[doc(hidden)]
    Flagged(usize),
    /// The move changed nothing. It is a click in the record, but no step to undo.
    Futile(Futile),
    /// A move was taken back.
    Undone(Move),
    /// The event was no move.
    Noted,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Futile {
    /// An open cell can be neither opened nor marked.
    AlreadyOpen,
    /// A mark protects the cell.
    Protected,
    /// Only an open cell can be chorded.
    NotOpen,
    /// The flags around the cell differ from its number.
    FlagsDiffer {
        /// The cell's number.
        number: u8,
        /// The flags around it.
        flags: u8,
    },
    /// The number has no unmarked neighbour left.
    NothingToOpen,
}

/// Why an event cannot happen. The game and its record stay as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is not on the board.
    #[error("the cell is outside the board")]
    OffBoard,
    /// A cell cannot open before the mines are laid.
    #[error("the mines have not been placed yet")]
    NotLaid,
    /// The mines are laid already, or the layout is for another board or other open numbers.
    #[error("the layout does not fit this game")]
    WrongLayout,
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// The event needs a running clock or a pause, and the game has not got that.
    #[error("the event is not allowed at this point in the game")]
    WrongMoment,
    /// The event's time is before the last one's, or the clock moved while it should stand.
    #[error("the event's time is inconsistent with earlier events")]
    WrongTime,
    /// No move after the first click is left.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been taken back since the last one was made.
    #[error("there is nothing to redo")]
    NothingToRedo,
}
