use std::cell::RefCell;

use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
pub use i18n_embed::unic_langid::LanguageIdentifier as LanguageTag;

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/i18n"]
struct Translations;

thread_local! {
    /// Only the thread that shows things words them, and so tests in different languages run side by side.
    pub static CATALOGUE: RefCell<FluentLanguageLoader> = RefCell::new(load(&[]));
}

/// Takes the closest language that the catalogue has, or else English.
pub fn set_language(wanted: &[LanguageTag]) {
    CATALOGUE.set(load(wanted));
}

fn load(wanted: &[LanguageTag]) -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    i18n_embed::select(&loader, &Translations, wanted).expect("the catalogue is embedded");
    // Terminals show the marks that isolate an argument's writing direction as boxes.
    loader.set_use_isolating(false);
    loader
}
