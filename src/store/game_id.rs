use std::fmt;

use serde::{Deserialize, Serialize};

/// Tells one game from all others, so that storing its result twice stores it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub(super) u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Of the game that a file is named for.
    pub(super) fn of_file(path: &std::path::Path) -> Option<Self> {
        path.file_stem()?.to_str()?.to_owned().try_into().ok()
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
