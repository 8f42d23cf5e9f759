use super::Hint;

/// How much of a hint is given away. A guess has only one page, whichever is asked for.
///
/// To walk a proof, begin at `Step(0)` and follow [`Self::after`] and [`Self::previous`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPage {
    Region,
    Cell,
    /// One of the proof's pages.
    Step(usize),
}

impl HintPage {
    pub fn is_last_of(self, hint: &Hint) -> bool {
        hint.page_count().checked_sub(1).is_none_or(|last| self == Self::Step(last))
    }

    pub fn next(self) -> Self {
        match self {
            Self::Region => Self::Cell,
            Self::Cell => Self::Step(0),
            Self::Step(index) => Self::Step(index + 1),
        }
    }

    /// The next page, unless this is the hint's last.
    pub fn after(self, hint: &Hint) -> Option<Self> {
        (!self.is_last_of(hint)).then(|| self.next())
    }

    /// The step before this one. What a hint has given away before its steps cannot be taken back.
    pub fn previous(self) -> Option<Self> {
        match self {
            Self::Step(index) => index.checked_sub(1).map(Self::Step),
            Self::Region | Self::Cell => None,
        }
    }
}

impl Hint {
    /// How many pages its proof is told in. A guess has none.
    pub fn page_count(&self) -> usize {
        match self {
            Self::Safe(proof) | Self::Mine(proof) => proof.pages().len(),
            Self::Unexplained(_) | Self::Guess { .. } => 0,
        }
    }
}
