//! The languages that the system asks for, best first.

use i18n_embed::DesktopLanguageRequester;
use i18n_embed::unic_langid::LanguageIdentifier;

pub fn system_languages() -> Vec<LanguageIdentifier> {
    // There the library lists every locale variable, where POSIX lets one override the rest.
    if cfg!(all(unix, not(target_vendor = "apple"))) {
        from_environment()
    } else {
        DesktopLanguageRequester::requested_languages()
    }
}

/// As in gettext, `LANGUAGE` comes before the locale, but counts for nothing under the C locale.
fn from_environment() -> Vec<LanguageIdentifier> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let Some(locale) = locale.filter(|locale| tag(locale).is_some()) else { return Vec::new() };
    let preferred = variable("LANGUAGE").unwrap_or_default();
    let tags = preferred.split(':').chain([locale.as_str()]).map_while(tag);
    tags.filter_map(|tag| tag.parse().ok()).collect()
}

/// `de_DE` of `de_DE.UTF-8@euro`. The C locale has none.
fn tag(locale: &str) -> Option<&str> {
    locale.split(['.', '@']).next().filter(|tag| !matches!(*tag, "C" | "POSIX"))
}
