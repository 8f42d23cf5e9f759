/// The kinds of deduction that a player learns, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// One number at a time.
    OneNumber,
    /// The 1-1 pattern, once found mines are taken off.
    OneOne,
    /// The 1-2 pattern.
    OneTwo,
    /// The 1-2-1 and 1-2-2-1 patterns.
    OneTwoOne,
    /// Two numbers in any other way.
    TwoNumbers,
    /// Three or more numbers together.
    ThreeOrMore,
    /// The mine total.
    Counting,
}

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: &[Self] = &[
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::TwoNumbers,
        Self::ThreeOrMore,
        Self::Counting,
    ];
}
