//! What every reader of a recording gives.

use std::num::NonZeroU16;

use super::date::Date;
use super::names::{self, Charset};
use crate::game::Mode;
use crate::replay::{Recording, Replay};
use crate::solver::Cancel;

/// The side of a cell wherever a format does not store it.
pub const USUAL_CELL_PX: NonZeroU16 = NonZeroU16::new(16).expect("it is not zero");
/// What our exports call this program, before its version.
pub const OUR_PROGRAM: &str = "Minesweeper (Rust)";

pub struct Recorded {
    pub recording: Recording,
    pub player: Vec<u8>,
    /// With its version. Empty if the file does not say.
    pub program: Vec<u8>,
    pub charset: Charset,
    pub date: Option<Date>,
    /// `None` unless the file's mode is known to match one of ours, and no aid was used.
    pub ranked_as: Option<Mode>,
}

impl Recorded {
    /// `language` is the reader's, which tells the likeliest code page of a name.
    pub fn play(self, language: &str, cancel: &Cancel) -> Replay {
        let [player, program] =
            [self.player, self.program].map(|name| names::decode(&name, self.charset, language));
        let (game, clicks, recount) = self.recording.play(cancel);
        let name =
            program.split("Copyright").next().unwrap_or_default().trim_end_matches(['.', ' ']);
        let program = (!program.starts_with(OUR_PROGRAM)).then(|| name.to_owned());
        let date = self.date.and_then(|date| date.end(game.time_ms()));
        Replay {
            game,
            player,
            date,
            clicks,
            recount: Some(recount),
            program,
            ranked_as: self.ranked_as,
        }
    }
}
