//! The bullets of a list whose items are the rows.

use super::Note;
use super::lines::Line;
use super::signs::{self, Sign};

const BULLETS: [char; 5] = ['*', '-', '+', '•', '◦'];

/// Takes them off, if every row has the same one. Where they could be a column of cells, that is
/// noted: a star then stays, as it is our own sign for a covered cell.
pub fn remove(rows: &mut [Line<'_>], notes: &mut Vec<Note>) {
    let Some(bullet) = rows.first().and_then(bullet_of) else { return };
    let is_inside =
        rows.iter().flat_map(|row| row.tokens.iter().skip(1)).any(|it| it.written == bullet);
    // A dash among the cells is somebody's sign for one, and is reported.
    if rows.iter().any(|row| bullet_of(row) != Some(bullet)) || (is_inside && bullet != '*') {
        return;
    }
    if !rows.iter().all(is_set_off) {
        if bullet == '*' {
            // A zero has opened its neighbours.
            let is_odd = rows.iter().any(|row| row.tokens[1].sign == Sign::Digit(0));
            let has_other_cover = (rows.iter().flat_map(Line::signs))
                .any(|sign| matches!(sign, Sign::Covered | Sign::Square));
            notes.extend((is_odd || (has_other_cover && !is_inside)).then_some(Note::Stars));
            return;
        }
        notes.push(Note::Bullets);
    }
    for row in rows {
        row.tokens.remove(0);
        row.tokens[0].gap = row.tokens[0].gap.saturating_sub(1);
    }
}

fn bullet_of(row: &Line<'_>) -> Option<char> {
    let mut written = row.text.trim_start_matches([' ', '\t', '>']).chars();
    let bullet = written.next().filter(|first| BULLETS.contains(first))?;
    let item = written.as_str().strip_prefix(' ')?.trim_start();
    (row.tokens.len() > 1
        && !item.starts_with(|it| it != '|' && signs::is_separator(it))
        && !item.starts_with("| "))
    .then_some(bullet)
}

/// Only the bullet has a bare space behind it: the cells are parted otherwise, or not at all.
fn is_set_off(row: &Line<'_>) -> bool {
    let later = &row.tokens[2..];
    let separators = row.text.trim_end().matches(signs::is_separator).count();
    !later.is_empty() && (later.iter().all(|token| token.gap == 0) || separators >= later.len())
}
