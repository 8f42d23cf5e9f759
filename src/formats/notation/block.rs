//! Tells the lines that hold the rows and their labels from the words around them.

use std::ops::Range;

use super::lines::Line;
use super::signs::Sign;
use super::total::{self, Total};
use super::{TextError, labels};

pub type Size<'a> = (Line<'a>, [usize; 2], Option<Total>);

/// `1x2x1` is also a row, so it is a size only if it fits what follows, or is no row that does.
pub fn take_size<'a>(lines: &mut Vec<Line<'a>>) -> Option<Size<'a>> {
    let index = lines
        .iter()
        .position(|line| total::size(line).is_some() || strays(line) == 0 && !line.is_fence)?;
    let (line, (sides, total)) = (&lines[index], total::size(&lines[index])?);
    let rows = lines[index + 1..].iter().filter(|row| strays(row) == 0 && !row.is_fence);
    let (count, width) = (rows.clone().count(), rows.clone().next()?.tokens.len());
    let has_crosses =
        rows.flat_map(|row| &row.tokens).any(|it| it.written.eq_ignore_ascii_case(&'x'));
    let is_row = strays(line) == 0 && line.tokens.len() == width;
    let is_size =
        !is_row || (sides == [width, count] && !has_crosses) || lines[index + 1].text.contains('H');
    is_size.then(|| (lines.remove(index), sides, total))
}

/// A 9 may be a label, where the line has other fields.
fn strays(line: &Line<'_>) -> usize {
    let count = |wanted: Sign| line.signs().filter(|&sign| sign == wanted).count();
    let nines = count(Sign::Digit(9));
    count(Sign::Stray) + if nines > 0 && line.fields().nth(1).is_none() { nines } else { 0 }
}

/// From the first to the last line with a number and a bar, and any rows or labels beside those.
pub fn barred_rows(lines: &[Line<'_>]) -> Range<usize> {
    let first = lines.iter().position(labels::has_bar).unwrap_or(0);
    let last = lines.iter().rposition(labels::has_bar).unwrap_or(0);
    let label = |line: &Line<'_>| line.fields().next().and_then(labels::value);
    let is_cells = |line: &Line<'_>| strays(line) == 0 && !line.is_blank();
    let width = lines[first].tokens.len();
    let is_row =
        |line: &Line<'_>| is_cells(line) && (width - 1..=width).contains(&line.tokens.len());
    let mut range = first..last + 1;
    while let Some(above) = range.start.checked_sub(1).map(|index| &lines[index]) {
        let is_heading = labels::is_heading(above);
        range.start -= usize::from(is_heading || is_row(above));
        if is_heading || !is_row(above) {
            break;
        }
    }
    while lines.get(range.end).is_some_and(|below| {
        let next = label(&lines[range.end - 1]).map(|label| label + 1);
        is_cells(below)
            || (next.is_some() && label(below) == next && strays(below) * 2 < below.tokens.len())
    }) {
        range.end += 1;
    }
    range
}

/// The longest run of lines that are not words. It takes in any other run with a row of its width,
/// so that what parts them is reported.
pub fn plain_rows(lines: &[Line<'_>]) -> Result<Range<usize>, TextError> {
    let has_title = has_title(lines);
    let likely = lines
        .iter()
        .skip(has_title.into())
        .filter(|line| strays(line) * 3 < line.tokens.len().min(6));
    let Some(width) = usual_width(likely) else {
        return Err(if lines.is_empty() { TextError::Empty } else { TextError::NoCells });
    };
    // A line with one wrong character, or a few in a row's width, is a row with a typing error.
    let is_words = |line: &Line<'_>| {
        let (length, strays) = (line.tokens.len(), strays(line));
        let is_mostly =
            strays * 2 > length || (strays > usize::from(length > 2) && length != width);
        line.is_fence || (is_mostly && !labels::is_heading(line))
    };
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (index, _) in
        lines.iter().enumerate().skip(has_title.into()).filter(|(_, line)| !is_words(line))
    {
        match runs.last_mut() {
            Some(run) if run.end == index => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    let size =
        |run: &&Range<usize>| lines[(*run).clone()].iter().map(|it| it.tokens.len()).sum::<usize>();
    let longest = runs.iter().max_by_key(size).ok_or(TextError::NoCells)?;
    let is_row = |line: &Line<'_>| line.tokens.len() == width && strays(line) == 0;
    let with_rows = runs.iter().filter(|run| lines[(*run).clone()].iter().any(is_row));
    Ok(with_rows.fold(longest.clone(), |all, run| all.start.min(run.start)..all.end.max(run.end)))
}

/// The width that most rows have, so that the odd row is blamed even when it is the first.
pub fn usual_width<'a>(rows: impl Iterator<Item = &'a Line<'a>>) -> Option<usize> {
    let widths: Vec<usize> = rows.map(|row| row.tokens.len()).collect();
    let count = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.iter().rev().copied().max_by_key(count)
}

/// Above rows in our own signs, a first line of another length may be a title though it is made of
/// other people's signs, as `#12 hard` nearly is. One that is half our own, with no stray, is a row.
fn has_title(lines: &[Line<'_>]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let written = |line: &Line<'_>| line.text.chars().filter(|it| !it.is_whitespace()).count();
    let foreign = |line: &Line<'_>, own: &str| {
        line.text.chars().filter(|&it| !it.is_whitespace() && !own.contains(it)).count()
    };
    let length = written(first);
    if rest.first().is_none_or(|next| written(next) == length) || labels::is_heading(first) {
        return false;
    }
    ["*.012345678?Ff", ".XxSs"].into_iter().any(|own| {
        let count = foreign(first, own);
        let is_title = count > usize::from(length > 2) && (strays(first) > 0 || count * 2 > length);
        is_title && rest.iter().all(|line| foreign(line, own) == 0)
    })
}
