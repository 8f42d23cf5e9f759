//! RON with a record to a line, so that damage to one line costs no other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Twice the longest record, which is the mines of the largest board. The rest of a line is not read.
const MAX_LINE_BYTES: usize = 2 << 20;

/// A value as one line, with its line end.
pub fn line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("stored types are plain data") + "\n"
}

/// The lines that hold a record: not the blank ones, nor comments.
pub fn records(mut text: &str) -> impl Iterator<Item = &str> {
    let mut may_close = true;
    let lines = std::iter::from_fn(move || {
        text = text.trim_start();
        while may_close && let Some(comment) = text.strip_prefix("/*") {
            let after = comment.split_once("*/").map(|(_, after)| after.trim_start());
            (text, may_close) = (after.unwrap_or(text), after.is_some());
        }
        let line;
        (line, text) = text.split_at(record_end(text));
        Some(line[..line.floor_char_boundary(MAX_LINE_BYTES)].trim_end())
            .filter(|line| !line.is_empty())
    });
    lines.filter(|line| !line.starts_with("//"))
}

/// At the line's end, or before that where a block comment begins behind all its strings and runs on.
fn record_end(text: &str) -> usize {
    let line = text.split('\n').next().unwrap_or_default();
    let behind_strings = line.rfind('"').unwrap_or(0);
    let comment = line[behind_strings..].find('/').map(|at| behind_strings + at);
    let runs_on = |rest: &str| rest.starts_with("/*") && !rest.contains("*/");
    comment
        .filter(|&at| at > 0 && runs_on(&line[at..]) && !line.starts_with("//"))
        .unwrap_or(line.len())
}

/// The value that the text begins with, whatever follows it.
pub fn leading<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&mut ron::Deserializer::from_str(text).ok()?).ok()
}

/// What a line of a list holds, if it can be read.
pub fn items<T: DeserializeOwned>(line: &str) -> Option<Vec<T>> {
    // Every record has a bracket, and looking for one is far quicker than a parser that fails.
    line.contains('(').then(|| ron::from_str(&format!("[{line}\n]")).ok())?
}

/// The value of the first field of this name that begins a line, whatever follows it.
pub fn field<T: DeserializeOwned>(text: &str, name: &str) -> Option<T> {
    let begins_line = |before: &str| {
        before
            .trim_end_matches([' ', '\t', '('])
            .chars()
            .next_back()
            .is_none_or(|last| last == '\n')
    };
    let (at, _) = text.match_indices(name).find(|&(at, _)| begins_line(&text[..at]))?;
    leading(text[at + name.len()..].trim_start().strip_prefix(':')?)
}

/// The format version that a text states. A newer release's syntax may be beyond our parser, so
/// the rest of the text need not be readable.
pub fn version(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    field(text, "version")
        .or_else(|| ron::from_str(records(text).next()?).ok().map(|Versioned { version }| version))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_of_both_kinds_are_no_records() {
        let text = "// a\n(1)\n\n /* b\n(2) */ /* c */ (3) \r\n/* never closed\n(4)";
        assert_eq!(records(text).collect::<Vec<_>>(), ["(1)", "(3)", "/* never closed", "(4)"]);
    }

    #[test]
    fn a_comment_may_begin_behind_a_record_but_not_in_a_string_or_in_another() {
        let text = "(1) /* a\nb */\n(\"/*\")\n(2) // /*\n// \"c\" /*\n(3) /* d */";
        assert_eq!(
            records(text).collect::<Vec<_>>(),
            ["(1)", "(\"/*\")", "(2) // /*", "(3) /* d */"]
        );
    }

    #[test]
    fn the_version_is_found_whatever_follows_it_but_never_in_a_name() {
        for text in ["(version:2,a:<<", "// x\n(\n  version : 2, // y\n", "(a: 1, version: 2)\n@"] {
            assert_eq!(version(text), Some(2), "{text}");
        }
        assert_eq!(version("(\nname: \"version: 2\",\n)"), None);
    }
}
