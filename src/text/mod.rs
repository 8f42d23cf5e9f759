//! All wording, from the Fluent catalogue in `assets/i18n`, for the window and the terminal alike.

mod catalogue;
mod errors;
mod hint;
mod names;
mod review;

pub use catalogue::{CATALOGUE, LanguageTag, set_language};
pub use errors::*;
pub use hint::{HintPage, Pointing, hint, reason};
pub use names::*;
pub use review::*;

/// The wording of a message. Its id and arguments are checked against the catalogue at compile time.
macro_rules! tr {
    ($($message:tt)+) => {
        $crate::text::CATALOGUE.with_borrow(|catalogue| i18n_embed_fl::fl!(catalogue, $($message)+))
    };
}
pub(crate) use tr;
