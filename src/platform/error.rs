use std::io::Write;
use std::process::ExitCode;

use crate::store::Notice;
use crate::text::{self, tr};

/// Why a program stops, in words for the player.
#[derive(Debug)]
pub enum ProgramError {
    /// The command line asks for something impossible.
    Usage(String),
    Failed(String),
}

impl ProgramError {
    pub fn into_message(self) -> String {
        let (Self::Usage(message) | Self::Failed(message)) = self;
        message
    }

    pub fn report(self) -> ExitCode {
        let (Self::Usage(message) | Self::Failed(message)) = &self;
        warn(&tr!("error", message = message.as_str()));
        if matches!(self, Self::Usage(_)) { 2 } else { 1 }.into()
    }
}

pub fn tell(notices: Vec<Notice>) {
    notices.iter().for_each(|notice| warn(&text::notice(notice)));
}

/// Writes a line to standard error. If that is closed, there is nowhere left to complain.
pub fn warn(message: &str) {
    writeln!(std::io::stderr(), "{message}").ok();
}
