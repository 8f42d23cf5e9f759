//! Unique identifiers for games.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A game's unique id. It makes saving idempotent: a result that is stored twice only counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub(crate) u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Parses the id at the start of a file name.
    pub(crate) fn of_name(name: &str) -> Option<Self> {
        name.get(..16)?.to_owned().try_into().ok()
    }

    /// Derives a second id for a game that was finished twice. This happens when an unfinished game
    /// is copied to another computer and finished on both. Both results count, and the later one
    /// gets the derived id.
    pub(crate) fn fork(self, finished: jiff::Timestamp) -> Self {
        Self(self.0 ^ finished.as_second().cast_unsigned())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}
