//! The pictures that cells are made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Open,
    Covered,
    /// A tile's shape in white, to be tinted.
    Plain,
    /// A covered tile in white and grey, to be tinted.
    Bright,
    /// The flag that goes on it.
    DarkFlag,
    /// A tile's outline in white.
    Outline,
    /// A thinner one.
    Edge,
    Tick,
    Flag,
    Mine,
    Blast,
    Cross,
    Start,
    Question,
    /// 1 to 8, in white.
    Digit(u8),
    /// 0 to 9, small and in white, to write odds with.
    Figure(u8),
    /// The sign that goes with them.
    Percent,
}

impl Sprite {
    const FIXED: [Self; 14] = [
        Self::Open,
        Self::Covered,
        Self::Plain,
        Self::Outline,
        Self::Edge,
        Self::Tick,
        Self::Flag,
        Self::Mine,
        Self::Blast,
        Self::Cross,
        Self::Start,
        Self::Question,
        Self::Bright,
        Self::DarkFlag,
    ];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::FIXED
            .into_iter()
            .chain((1..=8).map(Self::Digit))
            .chain((0..=9).map(Self::Figure))
            .chain([Self::Percent])
    }

    #[inline]
    pub(super) fn slot(self) -> usize {
        match self {
            Self::Digit(digit) => Self::FIXED.len() + usize::from(digit) - 1,
            Self::Figure(figure) => Self::FIXED.len() + 8 + usize::from(figure),
            Self::Percent => Self::FIXED.len() + 18,
            _ => Self::FIXED
                .iter()
                .position(|&sprite| sprite == self)
                .expect("every sprite is listed"),
        }
    }
}
