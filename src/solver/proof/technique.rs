use super::{Kind, Pattern, Proof, Reason};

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

impl Proof {
    /// The hardest that it needs.
    pub fn technique(&self) -> Technique {
        let named = self.steps().filter_map(|step| match step.reason {
            Reason::Pair { pattern, .. } => Some(match pattern {
                Some(Pattern::OneOne) => Technique::OneOne,
                Some(Pattern::OneTwo) => Technique::OneTwo,
                Some(Pattern::OneTwoOne | Pattern::OneTwoTwoOne) => Technique::OneTwoOne,
                None => Technique::TwoNumbers,
            }),
            _ => None,
        });
        match self.kind() {
            Kind::OneNumber | Kind::TwoNumbers => named.max().unwrap_or(Technique::OneNumber),
            Kind::Chain => Technique::ThreeOrMore,
            Kind::Counting => Technique::Counting,
        }
    }

    /// How much there is to follow: the numbers that its steps read.
    pub fn effort(&self) -> usize {
        self.steps().map(|step| step.numbers.len()).sum()
    }
}
