//! Reads and writes RON with one record per line, so that a damaged line doesn't affect the others.

use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Anything beyond this length in a line is ignored. It is twice the size of the longest record,
/// the layout of the largest board.
pub const MAX_LINE_BYTES: usize = 2 << 20;
/// A parser that fails costs about the same on any line, so reading stops after this many failures.
pub const MOST_FAILURES: usize = 10_000;

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RonLineError {
    /// The record is valid RON, but has a field or variant with this name that this release doesn't
    /// know.
    Unknown(String),
    Damaged,
}

impl RonLineError {
    pub fn of(error: &ron::Error, record: &str) -> Self {
        use ron::Error::{NoSuchEnumVariant, NoSuchStructField};
        match error {
            NoSuchStructField { found, .. } | NoSuchEnumVariant { found, .. }
                if RawValue::from_ron(&format!("[{record}\n]")).is_ok() =>
            {
                Self::Unknown(found.clone())
            }
            _ => Self::Damaged,
        }
    }
}

/// One parsed line of a log file.
pub enum Entry<'a, Header, Record, Note> {
    Header(Header),
    /// A line that starts with a parenthesis.
    Record(Record),
    /// A line that starts with the name of an enum variant.
    Note(Note),
    /// A line containing a name that this release doesn't know, along with that name.
    Unknown(&'a str, String),
    Damaged,
}

/// Serialises a value as one line of RON, including the newline.
pub fn line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("stored types are plain data") + "\n"
}

/// Serialises a value as a whole file, putting items on separate lines up to the given depth.
pub fn document(value: &impl Serialize, depth: usize) -> String {
    let layout = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    ron::ser::to_string_pretty(value, layout).expect("stored types are plain data") + "\n"
}

/// Parses a document that holds a single list, and returns its items and whether it's damaged. If
/// it is, only the items that are on a line of their own are recovered.
pub fn items<T: DeserializeOwned>(text: &str) -> (Vec<T>, bool) {
    #[derive(Deserialize)]
    struct List<T> {
        #[serde(alias = "scores")]
        records: Vec<T>,
    }
    if let Ok(List { records }) = ron::from_str(text) {
        return (records, false);
    }
    let (mut items, mut failures) = (Vec::new(), 0);
    for line in text.lines().filter(|line| line.contains([')', ','])) {
        match leading(&line[..line.floor_char_boundary(MAX_LINE_BYTES)]) {
            Some(item) => items.push(item),
            None if failures == MOST_FAILURES => break,
            None => failures += 1,
        }
    }
    (items, true)
}

/// Returns the one-based number of the line where `slice` starts. `slice` must be part of `text`.
pub fn line_number(text: &str, slice: &str) -> usize {
    text[..slice.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1
}

/// Parses the entries of a log. Until a header identifies the file, lines with unknown names count
/// as damaged, since there is no reason to think that a newer release wrote them.
pub fn entries<H, R, N>(text: &str) -> impl Iterator<Item = Entry<'_, H, R, N>>
where
    H: DeserializeOwned,
    R: DeserializeOwned,
    N: DeserializeOwned,
{
    let (mut at, mut end, mut has_header, mut comments_close) = (0, 0, false, true);
    let mut failures = 0;
    std::iter::from_fn(move || {
        let mut rest = Some(text[at..].trim_start()).filter(|_| failures < MOST_FAILURES)?;
        // Report a run of NUL bytes or junk as a single damaged entry, however long it is.
        let skipped = rest.trim_start_matches('\0');
        if at >= end && skipped.len() < rest.len() {
            at = text.len() - skipped.len();
            return Some(Entry::Damaged);
        }
        if comments_close && rest.starts_with('/') {
            let after = ron::Deserializer::from_str(rest).map(|parser| parser.remainder());
            // After one unclosed comment, stop parsing comments. Searching for the end again on
            // every later line would take quadratic time.
            (comments_close, rest) = (after.is_ok(), after.unwrap_or(rest));
        }
        at = text.len() - Some(rest).filter(|rest| !rest.is_empty())?.len();
        let begins_line = at >= end;
        if begins_line {
            // A NUL byte also ends a line, because a power cut can leave zeros in place of lost
            // data.
            end = rest
                .bytes()
                .position(|byte| matches!(byte, b'\n' | 0))
                .map_or(text.len(), |length| at + length + 1);
        }
        let line = &text[at..text.floor_char_boundary(end.min(at + MAX_LINE_BYTES))];
        let is_header =
            !has_header && begins_line && line.contains("version") && version(line).is_some();
        has_header |= is_header;
        // Most junk can be recognised without parsing it, so it doesn't count as a failure.
        let is_bracketed = line.starts_with('(') && line.contains(')');
        if !is_bracketed && !line.starts_with(|first: char| first.is_ascii_uppercase()) {
            at = end;
            return Some(Entry::Damaged);
        }
        let mut after = line;
        let entry = match line.starts_with('(') {
            _ if is_header => take(&mut after).map(Entry::Header),
            true => take(&mut after).map(Entry::Record),
            false => take(&mut after).map(Entry::Note),
        };
        failures += usize::from(entry.is_err());
        at = if entry.is_ok() { at + line.len() - after.len() } else { end };
        Some(entry.unwrap_or_else(|error| match RonLineError::of(&error, line) {
            // In a truncated line, an unknown name may just be a known name that was cut short.
            RonLineError::Unknown(name) if has_header && line.ends_with('\n') => {
                Entry::Unknown(line.trim_end(), name)
            }
            _ => Entry::Damaged,
        }))
    })
}

/// Parses a value from the start of `text`, and advances `text` past it.
fn take<T: DeserializeOwned>(text: &mut &str) -> Result<T, ron::Error> {
    let mut parser = ron::Deserializer::from_str(text)?;
    T::deserialize(&mut parser).inspect(|_| *text = parser.remainder())
}

/// Parses the value at the start of the text, ignoring whatever follows.
pub fn leading<T: DeserializeOwned>(mut text: &str) -> Option<T> {
    take(&mut text).ok()
}

/// Parses the value of the first field called `name` that starts a line, ignoring whatever follows.
pub fn field<T: DeserializeOwned>(text: &str, name: &str) -> Option<T> {
    let begins_line = |before: &str| {
        let before = before.trim_end_matches([' ', '\t', '(']);
        before.is_empty() || before.ends_with('\n')
    };
    let (at, _) = text.match_indices(name).find(|&(at, _)| begins_line(&text[..at]))?;
    leading(text[at + name.len()..].trim_start().strip_prefix(':')?)
}

/// Returns the format version stated in a text. The rest of the text doesn't have to parse, because
/// a newer release may use syntax that we don't understand.
pub fn version(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let head = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    field(head, "version").or_else(|| leading(head).map(|Versioned { version }| version))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn records(text: &str) -> Vec<String> {
        let record = |entry: Entry<(), (String,), ()>| match entry {
            Entry::Record((record,)) => record,
            _ => "damaged".to_owned(),
        };
        entries(text).map(record).collect()
    }

    #[test]
    fn line_and_block_comments_are_skipped() {
        let text =
            "// a\n(\"1\")\n\n /* b\n(\"2\") */ /* c */ (\"3\") \r\n/* never closed\n(\"4\")";
        assert_eq!(records(text), ["1", "3", "damaged", "4"]);
    }

    #[test]
    fn a_comment_can_follow_a_record_but_not_start_in_a_string_or_comment() {
        let text = "(\"1\") /* a\nb */\n(\"/*\")\n(\"2\") // /*\n// \"c\" /*\n(\"3\") /* d */";
        assert_eq!(records(text), ["1", "/*", "2", "3"]);
    }

    #[test]
    fn reading_goes_on_after_junk_and_stops_after_too_many_failures() {
        let around = |junk: &str| records(&format!("(\"1\")\n{}(\"2\")\n", junk.repeat(50_000)));
        for junk in ["\0", "(\n", "é\n", "x\0"] {
            assert_eq!(around(junk).last().unwrap(), "2", "{junk:?}");
        }
        assert_eq!(around("(1)\n").len(), 1 + MOST_FAILURES);
    }

    #[test]
    fn the_version_is_found_whatever_follows_it_but_never_in_a_name() {
        for text in ["(version:2,a:<<", "// x\n(\n  version : 2, // y\n", "(a: 1, version: 2)\n@"] {
            assert_eq!(version(text), Some(2), "{text}");
        }
        assert_eq!(version("(\nname: \"version: 2\",\n)"), None);
    }
}
