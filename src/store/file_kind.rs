//! The kinds of file in the data directory.

use crate::formats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Settings,
    Leaderboard,
    Daily,
    Lessons,
    Stars,
    Puzzles,
    History,
    Skills,
    Journal,
    Replay,
    Import,
    Guests,
    Cleared,
    Analysis,
}

impl FileKind {
    /// The format version that this release writes.
    pub const fn version(self) -> u64 {
        match self {
            Self::Stars => 1,
            Self::Puzzles => 2,
            Self::Settings | Self::Leaderboard | Self::Daily | Self::History | Self::Journal => 2,
            Self::Lessons | Self::Skills | Self::Analysis => 1,
            Self::Import | Self::Guests | Self::Cleared => 1,
            Self::Replay => formats::replay::VERSION,
        }
    }

    /// Any few kilobytes of a large and sound file hold one of these, and junk hardly ever does.
    pub(super) const fn signs(self) -> &'static [&'static str] {
        match self {
            // The settings are never large, and a pack is not read as text.
            Self::Settings | Self::Import => &[],
            Self::Leaderboard | Self::Daily | Self::Skills => &["game:"],
            Self::History => &["game:", "Renamed("],
            Self::Lessons => &["Example(", "Exercise("],
            Self::Stars | Self::Guests => &["\"),"],
            Self::Puzzles => &["Card(", "Searched(", "Attempt(", "\", \""],
            Self::Cleared => &["import:"],
            Self::Analysis => &["\","],
            Self::Journal | Self::Replay => {
                &[",At(", "Tick", "Open(", "Mark(", "Chord(", "Undo", "Pause", "Mines(", "\",\""]
            }
        }
    }

    /// Of the file, or of the folder that has one for each game or import.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings.ron",
            Self::Leaderboard => "leaderboard.ron",
            Self::Daily => "daily.ron",
            Self::Lessons => "lessons.ron",
            Self::Stars => "starred.ron",
            Self::Puzzles => "practice.ron",
            Self::History => "history.log",
            Self::Skills => "skills.ron",
            Self::Journal => "games",
            Self::Replay => "replays",
            Self::Import => "imports",
            Self::Guests => "guests.ron",
            Self::Cleared => "cleared.ron",
            Self::Analysis => "analysis.ron",
        }
    }
}
