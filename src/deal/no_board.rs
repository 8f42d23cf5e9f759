/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoBoard {
    /// None was found within the budget. There may be none.
    #[error("no board that needs no guess was found")]
    GaveUp,
    /// The caller asked to stop.
    #[error("dealing was cancelled")]
    Cancelled,
}
