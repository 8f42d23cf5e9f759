/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoBoard {
    /// None was found within the budget. There may be none.
    #[error("could not generate a no-guess board")]
    GaveUp,
    /// The caller asked to stop.
    #[error("board generation was cancelled")]
    Cancelled,
}
