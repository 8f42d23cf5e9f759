//! The kinds of board: the modes, and the grades of no-guess boards.

/// How the mines are laid, and what becomes of a forced guess. Each has its own scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    /// At random.
    #[default]
    Classic,
    /// At random, and they move so that a forced guess is never a mine.
    Fair,
    /// So that logic alone clears the board: of this grade, or of any.
    NoGuess(Option<Grade>),
}

impl Mode {
    /// Every mode and grade. Codes hold a place in this list, so new ones go at its end.
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Fair,
        Self::NoGuess(None),
        Self::NoGuess(Some(Grade::Easy)),
        Self::NoGuess(Some(Grade::Medium)),
        Self::NoGuess(Some(Grade::Hard)),
        Self::NoGuess(Some(Grade::Evil)),
    ];

    /// Whether the mines move so that a forced guess is always safe.
    pub fn forgives_guesses(self) -> bool {
        match self {
            Self::Fair => true,
            Self::Classic | Self::NoGuess(_) => false,
        }
    }

    /// Whether needless guesses can be made to lose. That is only fair where no guess has to lose.
    pub fn can_be_strict(self) -> bool {
        self.forgives_guesses() || self.is_no_guess()
    }

    /// Whether logic alone clears its boards.
    pub fn is_no_guess(self) -> bool {
        match self {
            Self::NoGuess(_) => true,
            Self::Classic | Self::Fair => false,
        }
    }

    /// The grade that was asked for.
    pub fn grade(self) -> Option<Grade> {
        if let Self::NoGuess(grade) = self { grade } else { None }
    }
}

/// How much logic a board that needs no guess asks for, from its start cell.
///
/// Play with all that follows from one or two numbers at a time, until the board is clear or every
/// mine is found. Where that sticks, count a *stall*, open every cell that is certainly safe, and
/// go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Single numbers clear it.
    Easy,
    /// It needs two numbers at a time, and has no stall.
    Medium,
    /// It has one or two stalls.
    Hard,
    /// It has three or more.
    Evil,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Evil];
}
