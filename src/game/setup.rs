use super::Mode;
use crate::board::BoardSpec;

/// All that is fixed before a game's first event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The size and the number of mines.
    pub spec: BoardSpec,
    /// The kind of board, which chooses the leaderboard.
    #[doc(hidden)]
    pub mode: Mode,
    /// Whether a needless guess always loses, which a classic game never promises.
    #[doc(hidden)]
    pub strict: bool,
    /// The optional rules.
    pub rules: Rules,
    /// Whether the board could be known beforehand: a seed, a file or a retry.
    #[doc(hidden)]
    pub known: bool,
    /// Whether it begins under Competition rules.
    #[doc(hidden)]
    pub competition: bool,
}

impl Setup {
    /// A classic game on a fresh board, with the default rules.
    pub fn new(spec: BoardSpec) -> Self {
        Self {
            spec,
            mode: Mode::Classic,
            strict: false,
            rules: Rules::default(),
            known: false,
            competition: false,
        }
    }

    pub(crate) fn in_competition(self) -> Self {
        Self { rules: self.rules.in_competition(), competition: true, ..self }
    }
}

/// The rules that a player can choose.
///
/// ```
/// use minesweeper::board::Level;
/// use minesweeper::game::{QuestionMarks, Setup};
///
/// let mut setup = Setup::new(Level::Beginner.spec());
/// setup.rules.question_marks = QuestionMarks::Off;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// What the first opening move is promised. Dealing keeps the promise, as in `deal::start`.
    pub first_click: FirstClick,
    /// Whether a question mark follows the flag.
    pub question_marks: QuestionMarks,
    /// Whether flags on all the mines, and nowhere else, also win.
    pub win_by_flags: bool,
}

impl Rules {
    pub(crate) fn in_competition(self) -> Self {
        Self { first_click: FirstClick::Safe, win_by_flags: false, ..self }
    }
}

/// What the first opening move is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstClick {
    /// The cell and its neighbours are safe, where the board has room for that.
    #[default]
    Area,
    /// The cell is safe.
    Safe,
}

/// What marking a flagged cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum QuestionMarks {
    /// It clears the flag.
    Off,
    /// It leaves a question mark, which protects its cell as a flag does.
    #[default]
    On,
}

/// Why a game is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Practice {
    /// The board could be known beforehand.
    KnownBoard,
    /// Winning by flags is on. It counts from the start, since a flag that fails to win gives a 50/50 away.
    WinByFlags,
    /// The first click won it.
    FirstClick,
    /// A move was undone.
    Undo,
    /// A hint was taken.
    Hint,
    /// The odds were shown.
    Odds,
    /// The autopilot played.
    Autopilot,
}
