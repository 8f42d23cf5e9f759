//! Decodes player names, which are in UTF-8 or in the code page of the machine that recorded them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, GBK};

use crate::formats::MAX_NAME_BYTES;

/// The encoding that a program normally uses for names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Utf8,
    CodePage,
}

/// Decodes a name, using the user's `language` as a hint. A short name in another language's code
/// page may be decoded wrongly.
pub fn decode(bytes: &[u8], usual: Charset, language: &str) -> String {
    let (kept, cut) = bytes.split_at(bytes.len().min(MAX_NAME_BYTES));
    if let Some(plain) = str::from_utf8(kept).ok().filter(|name| name.is_ascii()) {
        return plain.trim().to_owned();
    }
    // The detector expects its hint in the form of a top-level domain.
    let domain = match language {
        "zh" | "ja" if has_only_lone_accents(kept) => None,
        "zh" => Some("cn"),
        "ja" => Some("jp"),
        "de" | "es" | "fr" => Some(language),
        _ => None,
    };
    // A quarter of the common GBK characters are also valid two-byte UTF-8, so prefer GBK here.
    let is_gbk = (usual, language) == (Charset::CodePage, "zh")
        && str::from_utf8(kept).is_ok_and(|text| text.chars().all(|symbol| symbol.len_utf8() <= 2));
    let utf8 = if is_gbk { Utf8Detection::Deny } else { Utf8Detection::Allow };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(kept, cut.is_empty());
    let guess = detector.guess(domain.map(str::as_bytes), utf8);
    // These programs ran on Windows, which doesn't use EUC-JP, so that guess really means GBK.
    let name = if guess == EUC_JP { GBK } else { guess }.decode(kept).0;
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim().to_owned()
}

/// Returns whether every non-ASCII byte is an isolated accented letter, as in a European name. A
/// Chinese or Japanese hint would merge such a byte with the next letter into one rare character.
fn has_only_lone_accents(name: &[u8]) -> bool {
    name.split(u8::is_ascii).all(|run| matches!(run, [] | [0xC0..=0xFF]))
}
