//! Handles grids that were pasted as a bulleted list, with one row per item.

use super::ParseWarning;
use super::lines::Line;
use super::signs::{self, Sign};

const BULLETS: [char; 5] = ['*', '-', '+', '•', '◦'];

/// Removes the bullets if every row starts with the same one, adding a warning if they could also
/// be a column of cells. An ambiguous `*` is kept, because it is our symbol for a covered cell.
pub fn remove(rows: &mut [Line<'_>], notes: &mut Vec<ParseWarning>) {
    let Some(bullet) = rows.first().and_then(bullet_of) else { return };
    let is_inside =
        rows.iter().flat_map(|row| row.tokens.iter().skip(1)).any(|it| it.written == bullet);
    // If the character also appears inside the rows, it is probably a cell in some unknown
    // notation. Leave it in place to be reported.
    if rows.iter().any(|row| bullet_of(row) != Some(bullet)) || (is_inside && bullet != '*') {
        return;
    }
    if !rows.iter().all(is_set_off) {
        if bullet == '*' {
            // A covered cell can't be next to a zero, so a star there suggests a bullet.
            let is_odd = rows.iter().any(|row| row.tokens[1].sign == Sign::Digit(0));
            let has_other_cover = (rows.iter().flat_map(Line::signs))
                .any(|sign| matches!(sign, Sign::Covered | Sign::Square));
            notes
                .extend((is_odd || (has_other_cover && !is_inside)).then_some(ParseWarning::Stars));
            return;
        }
        notes.push(ParseWarning::Bullets);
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

/// Returns whether the bullet is spaced differently from the cells, which either have separators
/// between them or no gaps at all.
fn is_set_off(row: &Line<'_>) -> bool {
    let later = &row.tokens[2..];
    let separators = row.text.trim_end().matches(signs::is_separator).count();
    !later.is_empty() && (later.iter().all(|token| token.gap == 0) || separators >= later.len())
}
