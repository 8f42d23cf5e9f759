use std::fmt;

use serde::{Deserialize, Serialize};

/// Tells one game from all others, so that storing its result twice stores it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub(crate) u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The id that a file's name begins with.
    pub(crate) fn of_name(name: &str) -> Option<Self> {
        name.get(..16)?.to_owned().try_into().ok()
    }

    /// A copy of an unfinished game can be finished on each of two computers. Both results count,
    /// and the later one gets this id.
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
