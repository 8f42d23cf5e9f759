//! A grid written as a line for each row and a character for each cell, as people save and type it.

use std::fmt;

use crate::board::{Cell, CellMap, Grid, SpecError};

/// A line and a column in a text, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the text has no rows")]
    Empty,
    #[error("{at}: {found:?} is not one of {allowed}")]
    Stray { at: Place, found: char, allowed: &'static str },
    #[error("{at}: the row has {cells} cells, not {expected}")]
    Ragged { at: Place, cells: usize, expected: usize },
    #[error("{at}: a second start cell")]
    SecondStart { at: Place },
    /// A pasted board's rows do not count up from 1.
    #[error("{at}: the row is numbered {found}, not {expected}")]
    RowNumber { at: Place, found: usize, expected: usize },
    #[error(transparent)]
    Spec(#[from] SpecError),
}

/// Upper-case ASCII symbols, which may be typed in either case.
#[derive(Clone, Copy)]
struct Alphabet {
    symbols: &'static str,
    bits: u128,
}

impl Alphabet {
    fn new(symbols: &'static str) -> Self {
        let both_cases = |symbol: u8| 1_u128 << symbol | 1 << symbol.to_ascii_lowercase();
        Self { symbols, bits: symbols.bytes().fold(0, |bits, symbol| bits | both_cases(symbol)) }
    }

    fn has(self, symbol: char) -> bool {
        symbol.is_ascii() && self.bits >> u32::from(symbol) & 1 == 1
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: usize,
    /// The characters of the line before `text`.
    indent: usize,
    text: &'a str,
}

impl Row<'_> {
    pub fn start(self) -> Place {
        Place { line: self.line, column: 1 }
    }

    /// What follows a row number and a bar, and that number.
    pub fn after_number(self) -> Option<(Self, usize)> {
        let (number, text) = self.text.split_once('|')?;
        Some((
            Self { indent: number.chars().count() + 1, text, ..self },
            number.trim().parse().ok()?,
        ))
    }

    /// The characters that stand for cells, as typed. Spaces between them mean nothing.
    fn symbols(self) -> impl Iterator<Item = (Place, char)> {
        (self.text.chars().zip(self.indent + 1..))
            .filter(|(symbol, _)| !symbol.is_whitespace())
            .map(move |(symbol, column)| (Place { line: self.line, column }, symbol))
    }

    fn width(self) -> usize {
        self.symbols().count()
    }

    /// A line as wide as the next, or with one wrong character among cells, is a row with a typing
    /// error, and must not vanish as a title.
    fn is_title(self, next: Row<'_>, allowed: Alphabet) -> bool {
        let strays = self.symbols().filter(|&(_, symbol)| !allowed.has(symbol)).count();
        strays > usize::from(self.width() > 2) && self.width() != next.width()
    }

    fn stray(self, allowed: Alphabet) -> Option<TextError> {
        self.symbols()
            .find(|&(_, symbol)| !allowed.has(symbol))
            .map(|(at, found)| TextError::Stray { at, found, allowed: allowed.symbols })
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Row<'_>> {
    (text.split('\n').zip(1..))
        .filter(|(text, _)| !text.trim().is_empty())
        .map(|(text, line)| Row { line, indent: 0, text })
}

/// No more lines than it takes to see that there are too many.
pub(super) fn rows(text: &str) -> Vec<Row<'_>> {
    lines(text).take(usize::from(Grid::MAX_SIDE) + 2).collect()
}

/// Reads rows of the `allowed` upper-case symbols, in either case, below an optional title.
pub(super) fn read<T: Clone>(
    rows: &[Row<'_>],
    allowed: &'static str,
    blank: T,
    mut value: impl FnMut(Cell, Place, char) -> Result<T, TextError>,
) -> Result<CellMap<T>, TextError> {
    let allowed = Alphabet::new(allowed);
    let rows = match rows {
        [first, next, ..] if first.is_title(*next, allowed) => &rows[1..],
        _ => rows,
    };
    if let Some(stray) = rows.iter().find_map(|row| row.stray(allowed)) {
        return Err(stray);
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    let expected = usual_width(&widths).ok_or(TextError::Empty)?;
    let grid = Grid::new(rows.len() as u64, expected as u64)?;
    let mut map = CellMap::filled(grid, blank);
    let mut cells = grid.cells();
    for (&row, width) in rows.iter().zip(widths) {
        if width != expected {
            let end = Place {
                line: row.line,
                column: row.indent + row.text.trim_end().chars().count() + 1,
            };
            let at = row.symbols().nth(expected).map_or(end, |(at, _)| at);
            return Err(TextError::Ragged { at, cells: width, expected });
        }
        for ((at, symbol), cell) in row.symbols().zip(&mut cells) {
            map[cell] = value(cell, at, symbol.to_ascii_uppercase())?;
        }
    }
    Ok(map)
}

/// The width that most rows have, so that the odd row is blamed even when it is the first.
fn usual_width(widths: &[usize]) -> Option<usize> {
    widths
        .iter()
        .rev()
        .copied()
        .max_by_key(|width| widths.iter().filter(|&other| other == width).count())
}
