//! Reads a text as a board, as a position, or as whichever it is.

use std::borrow::Cow;

use super::rows::Rows;
use super::{Found, Note, Reading, TextError};
use crate::board::Draft;
use crate::formats::code::{self, CodeError};
use crate::formats::link;
use crate::game::{Layout, Mode};

pub fn read(text: &str) -> Result<Reading<Found>, TextError> {
    let as_found = |(layout, mode)| Found::Board(layout, mode);
    rows_or_code(text, as_found, |rows| match rows.is_board() {
        true => rows.board().map(|layout| Found::Board(layout, Mode::Classic)),
        false => rows.position().map(Found::Position),
    })
}

pub fn read_board(text: &str) -> Result<Reading<(Layout, Mode)>, TextError> {
    rows_or_code(text, |board| board, |rows| Ok((rows.board()?, Mode::Classic)))
}

pub fn read_position(text: &str) -> Result<Reading<Draft>, TextError> {
    let Reading { found, notes } = rows_or_code(text, |_| None, |rows| rows.position().map(Some))?;
    Ok(Reading { found: found.ok_or(TextError::NotPosition)?, notes })
}

/// The board of a code or a link, anywhere in the text.
pub fn find_board(text: &str) -> Result<Reading<(Layout, Mode)>, TextError> {
    let text = &*as_typed(text);
    let linked = link::find(text).map(|it| Ok::<_, TextError>((it?, Mode::Classic)));
    let mut error = None;
    let read = code::find(text).map(|it| it.map_err(TextError::Code)).chain(linked);
    let mut boards =
        read.filter_map(|board| board.map_err(|why| error = error.take().or(Some(why))).ok());
    let Some(found) = boards.next() else {
        return Err(error.unwrap_or(CodeError::NotACode.into()));
    };
    let has_others = boards.any(|(layout, _)| layout != found.0);
    Ok(Reading { found, notes: has_others.then_some(Note::FirstBoard).into_iter().collect() })
}

/// Chats put a backslash before punctuation, and word processors have dashes of their own.
fn as_typed(text: &str) -> Cow<'_, str> {
    let is_dash = |it: char| matches!(it, '\u{2010}'..='\u{2015}' | '−' | '－');
    if !text.contains(|it| it == '\\' || is_dash(it)) {
        return text.into();
    }
    let is_escape = |at: usize| text[at + 1..].starts_with(|it: char| it.is_ascii_punctuation());
    let kept = text.char_indices().filter(|&(at, written)| written != '\\' || !is_escape(at));
    // Any other dash ends a code, and may have a word behind it.
    let is_prefix = |at: usize| ["MS", "ms"].iter().any(|letters| text[..at].ends_with(letters));
    kept.map(|(at, written)| if is_dash(written) && is_prefix(at) { '-' } else { written })
        .collect()
}

/// A code is only a title to rows of cells, but a single row may be a remark on a code.
fn rows_or_code<T>(
    text: &str,
    of_code: impl FnOnce((Layout, Mode)) -> T,
    of_rows: impl FnOnce(&mut Rows<'_>) -> Result<T, TextError>,
) -> Result<Reading<T>, TextError> {
    let mut is_tall = false;
    let rows = Rows::find(text).and_then(|mut rows| {
        rows.settle_squares();
        is_tall = rows.grid.rows() > 1;
        Ok(Reading { found: of_rows(&mut rows)?, notes: rows.notes })
    });
    if is_tall && rows.is_ok() {
        return rows;
    }
    match find_board(text) {
        Err(TextError::Code(CodeError::NotACode)) => rows,
        board => board.map(|Reading { found, notes }| Reading { found: of_code(found), notes }),
    }
}
