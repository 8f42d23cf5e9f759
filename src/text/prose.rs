//! Putting words together.

use unicode_width::UnicodeWidthChar;

use super::tr;
use crate::board::Cell;

/// Longer lists of cells are cut short.
const MOST_LISTED: usize = 16;
/// Marks on one letter. Thai, Hebrew and Tibetan need three.
const MOST_STACKED: usize = 3;

#[derive(Default)]
pub struct Said {
    pub title: String,
    pub body: String,
}

impl Said {
    pub fn in_one_line(&self) -> String {
        match (self.title.as_str(), self.body.as_str()) {
            ("", body) => body.to_owned(),
            (title, body) if title.ends_with(['?', '!', '…', '？', '！']) => {
                paragraph([title, body].map(str::to_owned)).trim_end().to_owned()
            }
            (title, body) => {
                tr!("title-and-body", title = title, body = body).trim_end().to_owned()
            }
        }
    }
}

/// So that a screen reader does not run it into what follows.
pub fn with_full_stop(title: String) -> String {
    Said { title, body: String::new() }.in_one_line()
}

/// Sentences one after another. An empty one leaves no gap.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences = sentences.into_iter().filter(|words| !words.is_empty());
    sentences.collect::<Vec<_>>().join(&tr!("sentence-gap"))
}

/// Whether the character would steer a terminal, or reorder a row.
pub fn steers(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player's text on one line, with whatever [`steers`] spelled out, and no pile of accents
/// that would reach another line.
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    let mut stacked = 0;
    for symbol in text.chars() {
        stacked = if symbol.width() == Some(0) && !steers(symbol) { stacked + 1 } else { 0 };
        if stacked > MOST_STACKED {
            continue;
        }
        if steers(symbol) { line.extend(symbol.escape_default()) } else { line.push(symbol) }
    }
    line
}

/// Phrases joined by commas and a last "and".
pub(super) fn list(mut phrases: Vec<String>) -> String {
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() {
        return last;
    }
    tr!("list-and", list = phrases.join(&tr!("list-comma")), last = last)
}

/// Cells by their coordinates.
pub fn places(cells: &[Cell]) -> String {
    let place = |cell: &Cell| {
        let [row, col] = cell.numbered();
        format!("({row}, {col})")
    };
    if cells.len() <= MOST_LISTED {
        return list(cells.iter().map(place).collect());
    }
    let (listed, more) = cells.split_at(MOST_LISTED - 1);
    let listed: Vec<String> = listed.iter().map(place).collect();
    tr!("list-and-more", list = listed.join(&tr!("list-comma")), count = more.len())
}

/// With a capital, since a message may begin with a phrase that was put into it.
pub fn sentence(words: String) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
