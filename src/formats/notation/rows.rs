//! Finds the rows of cells among a text's lines.

use std::ops::Range;

use super::lines::{self, Line, Token};
use super::signs::Sign;
use super::total::{self, Total};
use super::{Note, Place, TextError, blanks, labels};
use crate::board::{Cell, Grid};

/// A rectangle of signs, none of them stray.
pub struct Rows<'a> {
    pub grid: Grid,
    lines: Vec<Line<'a>>,
    pub total: Option<u32>,
    pub notes: Vec<Note>,
}

impl<'a> Rows<'a> {
    pub fn find(text: &'a str) -> Result<Self, TextError> {
        let mut others = lines::split(text)?;
        let is_barred = others.iter().any(labels::has_bar);
        others.retain(|line| !is_barred || !line.is_blank());
        let size = take_size(&mut others);
        let range = if is_barred { barred_rows(&others) } else { plain_rows(&others)? };
        let mut lines: Vec<_> = others.drain(range).collect();
        let (mut notes, first_column) = (Vec::new(), |lines: &[Line<'_>]| {
            lines.last().and_then(|line| line.tokens.first()).map(|token| token.column)
        });
        let before = first_column(&lines);
        let heading = labels::remove(&mut lines, &mut notes)?;
        let is_labelled = first_column(&lines) != before;
        read_array_cells(&mut lines);
        blanks::remove_padding(&mut lines)?;
        let spaces = blanks::doubtful_spaces(&lines, is_labelled);
        let grid = check_shape(&lines, spaces)?;
        notes.extend(spaces.map(|at| Note::Spaces(at.line)));

        let (rows, cols) = (usize::from(grid.rows()), usize::from(grid.cols()));
        if let Some((line, labels)) = heading.filter(|(_, labels)| *labels != cols) {
            return Err(TextError::ColumnLabels { at: line.start(), labels, cells: cols });
        }
        let is_other = |(_, sides, _): &Size| *sides != [cols, rows] && *sides != [rows, cols];
        if let Some((at, ..)) = size.filter(is_other) {
            return Err(TextError::Size { at, rows, cols });
        }
        let mut found = Self { grid, lines, total: None, notes };
        let flags = found.signs().filter(|&sign| matches!(sign, Sign::Flag | Sign::Mine)).count();
        found.total = size.and_then(|(.., total)| total).map(|total| total.with_flags(flags));
        found.read_other_lines(&others, flags, is_barred)?;
        Ok(found)
    }

    /// Rows that are numbered leave no doubt about the lines around them.
    fn read_other_lines(
        &mut self,
        others: &[Line<'_>],
        flags: usize,
        is_barred: bool,
    ) -> Result<(), TextError> {
        let (mut titles, mut mentioned) = (Vec::new(), Vec::new());
        for line in others.iter().filter(|line| !line.is_fence && !line.is_blank()) {
            match Total::stated(line) {
                Some(total) if total.is_plain => {
                    let total = total.with_flags(flags);
                    if self.total.replace(total).is_some_and(|other| other != total) {
                        return Err(TextError::SecondTotal { at: line.start() });
                    }
                }
                total => {
                    mentioned.extend(total.map(|total| (total.with_flags(flags), line.number)));
                    titles.push(line.number);
                }
            }
        }
        if let (None, &[(total, line)]) = (self.total, &mentioned[..]) {
            self.total = Some(total);
            self.notes.push(Note::Total(line));
        }
        titles.dedup();
        if !titles.is_empty() && !is_barred {
            self.notes.insert(0, Note::Titles(titles));
        }
        Ok(())
    }

    pub fn token(&self, cell: Cell) -> &Token {
        &self.lines[usize::from(cell.row)].tokens[usize::from(cell.col)]
    }

    pub fn sign(&self, cell: Cell) -> Sign {
        self.token(cell).sign
    }

    pub fn place(&self, cell: Cell) -> Place {
        self.lines[usize::from(cell.row)].place(self.token(cell))
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        self.lines.iter().flat_map(Line::signs)
    }
}

type Size = (Place, [usize; 2], Option<Total>);

/// `1x2x1` is also a row, so it is a size only if it fits what follows, or is no row that does.
fn take_size(lines: &mut Vec<Line<'_>>) -> Option<Size> {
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
    is_size.then(|| (lines.remove(index).start(), sides, total))
}

/// A 9 may be a label, where the line has other fields.
fn strays(line: &Line<'_>) -> usize {
    let count = |wanted: Sign| line.signs().filter(|&sign| sign == wanted).count();
    let nines = count(Sign::Digit(9));
    count(Sign::Stray) + if nines > 0 && line.fields().nth(1).is_none() { nines } else { 0 }
}

/// From the first to the last line with a number and a bar, and any rows or labels beside those.
fn barred_rows(lines: &[Line<'_>]) -> Range<usize> {
    let first = lines.iter().position(labels::has_bar).unwrap_or(0);
    let last = lines.iter().rposition(labels::has_bar).unwrap_or(0);
    let label = |line: &Line<'_>| line.fields().next().and_then(labels::value);
    let is_cells = |line: &Line<'_>| strays(line) == 0 && !line.is_blank();
    let mut range = first..last + 1;
    while let Some(above) = range.start.checked_sub(1).map(|index| &lines[index]) {
        let is_heading = labels::is_heading(above);
        range.start -= usize::from(is_heading || is_cells(above));
        if is_heading || !is_cells(above) {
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
fn plain_rows(lines: &[Line<'_>]) -> Result<Range<usize>, TextError> {
    let likely = lines.iter().filter(|line| strays(line) * 3 < line.tokens.len().min(6));
    let Some(width) = usual_width(likely) else {
        return Err(if lines.is_empty() { TextError::Empty } else { TextError::NoCells });
    };
    // Above a board of `X`, `.` and `S`, any other sign is as good as a letter.
    let foreign = |line: &Line<'_>| {
        let is_own = |token: &&Token| "Xx.Ss".contains(token.written) || token.sign == Sign::Blank;
        line.tokens.len() - line.tokens.iter().filter(is_own).count()
    };
    let is_board = lines.len() > 1 && lines[1..].iter().all(|line| foreign(line) == 0);
    // A line with one wrong character, or a few in a row's width, is a row with a typing error.
    let is_words = |line: &Line<'_>| {
        let length = line.tokens.len();
        let strays = if is_board && length != width { foreign(line) } else { strays(line) };
        let is_mostly =
            strays * 2 > length || (strays > usize::from(length > 2) && length != width);
        line.is_fence || (is_mostly && !labels::is_heading(line))
    };
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (index, _) in lines.iter().enumerate().filter(|(_, line)| !is_words(line)) {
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

/// Metasweeper writes only numbers: 10 is covered, 11 a flag, and 12 covered but thought safe.
fn read_array_cells(rows: &mut [Line<'_>]) {
    let sign = |field: &[Token]| match field {
        [token] => Some(token.sign).filter(|sign| matches!(sign, Sign::Digit(_) | Sign::Blank)),
        [Token { sign: Sign::Digit(1), .. }, ones] => match ones.sign {
            Sign::Digit(0 | 2) => Some(Sign::Covered),
            Sign::Digit(1) => Some(Sign::Flag),
            _ => None,
        },
        _ => None,
    };
    let is_parted = rows.iter().any(|row| row.fields().nth(1).is_some() || row.text.contains('['));
    if is_parted && rows.iter().flat_map(Line::fields).all(|field| sign(field).is_some()) {
        for row in rows {
            let cell = |field: &[Token]| Some(Token { sign: sign(field)?, gap: 0, ..field[0] });
            row.tokens = row.fields().filter_map(cell).collect();
        }
    }
}

/// `spaces` that may be zeros are the likeliest reason for rows of different lengths.
fn check_shape(rows: &[Line<'_>], spaces: Option<Place>) -> Result<Grid, TextError> {
    for row in rows {
        let is_stray = |token: &&Token| matches!(token.sign, Sign::Stray | Sign::Digit(9));
        if let Some(token) = row.tokens.iter().find(is_stray) {
            return Err(TextError::Stray { at: row.place(token), found: token.written });
        }
    }
    let expected = usual_width(rows.iter()).ok_or(TextError::NoCells)?;
    let grid = Grid::new(rows.len() as u64, expected as u64)?;
    let Some(row) = rows.iter().find(|row| row.tokens.len() != expected) else { return Ok(grid) };
    let end = row.tokens.last().map_or(1, |token| token.column as usize + 1);
    let at = (row.tokens.get(expected).map(|token| row.place(token)))
        .unwrap_or(Place { column: end, ..row.start() });
    let ragged = TextError::Ragged { at, cells: row.tokens.len(), expected };
    Err(spaces.map_or(ragged, |at| TextError::Blank { at }))
}

/// The width that most rows have, so that the odd row is blamed even when it is the first.
fn usual_width<'a>(rows: impl Iterator<Item = &'a Line<'a>>) -> Option<usize> {
    let widths: Vec<usize> = rows.map(|row| row.tokens.len()).collect();
    let count = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.iter().rev().copied().max_by_key(count)
}
