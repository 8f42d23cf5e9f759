//! All wording, from the Fluent catalogue in `assets/i18n`, for the window and the terminal alike.

mod argument;
mod catalogue;
mod errors;
mod hint;
mod names;
mod numbers;
mod prose;
mod review;
mod speech;
mod system_languages;

pub use argument::Pointing;
pub use catalogue::{CATALOGUE, LanguageTag, language, languages, set_language};
pub use errors::*;
pub use hint::{hint, reasons};
pub use names::*;
pub use numbers::*;
pub use prose::*;
pub use review::*;
pub use speech::*;

/// The wording of a message. Its id and arguments are checked against the catalogue at compile time.
macro_rules! tr {
    ($($message:tt)+) => {
        $crate::text::CATALOGUE.with_borrow(|catalogue| i18n_embed_fl::fl!(catalogue, $($message)+))
    };
}
pub(crate) use tr;
