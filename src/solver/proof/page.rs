use super::Hint;

/// How much of a hint is given away. A guess has only one page, whichever is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPage {
    Region,
    Cell,
    /// One of the proof's steps.
    Step(usize),
}

impl HintPage {
    pub fn is_last_of(self, hint: &Hint) -> bool {
        match hint {
            Hint::Safe(proof) | Hint::Mine(proof) => self == Self::Step(proof.groundwork.len()),
            Hint::Guess { .. } => true,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Region => Self::Cell,
            Self::Cell => Self::Step(0),
            Self::Step(index) => Self::Step(index + 1),
        }
    }
}
