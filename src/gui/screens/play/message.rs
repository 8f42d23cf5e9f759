//! The messages sent by the buttons in the game's strip.

use crate::gui::screen::Command;

pub enum StripMessage {
    Send(Command),
    ShowNotices,
    ClearNotices,
    /// Copies the results of a day's boards.
    CopyResults(String),
}

impl<C: Into<Command>> From<C> for StripMessage {
    fn from(command: C) -> Self {
        Self::Send(command.into())
    }
}
