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
