//! The figures that the counters can show. The settings store them by these names.

use serde::{Deserialize, Serialize};

/// In the order that they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Figure {
    Time,
    Pace,
    Bbbv,
    Speed,
    Stnb,
    Left,
    Right,
    Chords,
    Clicks,
    ClickRate,
    Effective,
    Fewest,
    Efficiency,
    Correctness,
    Throughput,
    Path,
    Openings,
    Islands,
    Zini,
    HumanZini,
}

impl Figure {
    /// Those of speed, of clicks and of the board.
    pub const GROUPS: [&[Self]; 3] = {
        use Figure::*;
        [
            &[Time, Pace, Bbbv, Speed, Stnb],
            &[
                Left,
                Right,
                Chords,
                Clicks,
                ClickRate,
                Effective,
                Fewest,
                Efficiency,
                Correctness,
                Throughput,
                Path,
            ],
            &[Openings, Islands, Zini, HumanZini],
        ]
    };

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.into_iter().flatten().copied()
    }

    /// Whether it shows until the player chooses otherwise.
    pub(super) fn is_usual(self) -> bool {
        use Figure::*;
        !matches!(self, ClickRate | Effective | Throughput | Path | HumanZini)
    }
}
