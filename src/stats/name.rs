//! Validated player names.

use serde::{Deserialize, Serialize};

/// A player's name: any text of 1 to [`Name::MAX_CHARS`] characters, with no space at either end.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        (1..=Self::MAX_CHARS).contains(&text.chars().count()).then(|| Self(text.to_owned()))
    }

    /// Like [`Self::new`], but truncates a name that is too long, such as one from a recording.
    pub fn cut(text: &str) -> Option<Self> {
        Self::new(&text.trim().chars().take(Self::MAX_CHARS).collect::<String>())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or("a name is empty or too long")
    }
}
