//! A position as text: `*` covered, `F` a flag, `?` a question mark, a digit or `.` an open cell.

use std::fmt;
use std::str::FromStr;

use super::text_grid::{self, Place, Row};
use super::{TextError, decode};
use crate::board::{Grid, Position, Tile};

/// Why a text is no [`Position`]. Its message names the line and the column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParsePositionError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Rows(TextError),
    #[error("the mine total is missing: add a line such as `Mines: 10`")]
    NoTotal,
    #[error("{0}: the mine total is not a whole number from 0 to {max}", max = u32::MAX)]
    BadTotal(Place),
    #[error("{0}: a second mine total")]
    SecondTotal(Place),
}

/// Reads the mine total from a line such as `Mines: 3`, and a line for each row: `*` covered, `F` a
/// flag, `?` a question mark, a digit or `.` an open cell.
///
/// ```
/// let position: minesweeper::board::Position = "Mines: 2\n1 2 1\nF * *".parse()?;
/// assert_eq!(position.to_string(), "Mines: 2\n121\nF**");
/// # Ok::<(), minesweeper::ParsePositionError>(())
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_with_total(&decode(text.as_bytes()).0).map_err(ParsePositionError)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mines: {}\n{}", self.mines, lines(self).join("\n"))
    }
}

fn read_with_total(text: &str) -> Result<Position, Cause> {
    let (mut total, mut rows) = (None, String::new());
    for (row, line) in text.lines().zip(1..) {
        match row.split_once(':').filter(|(label, _)| label.trim().eq_ignore_ascii_case("mines")) {
            Some(_) if total.is_some() => {
                return Err(Cause::SecondTotal(Place { line, column: 1 }));
            }
            Some((_, number)) => {
                let column = row.chars().count() - number.trim_start().chars().count() + 1;
                let at = Place { line, column };
                total = Some(number.trim().parse().map_err(|_| Cause::BadTotal(at))?);
            }
            None => rows += row,
        }
        // The total leaves a blank line, so that the rows keep their line numbers.
        rows.push('\n');
    }
    read(&rows, total.ok_or(Cause::NoTotal)?).map_err(Cause::Rows)
}

pub fn read(text: &str, mines: u32) -> Result<Position, TextError> {
    let rows = pasted_rows(text)?.unwrap_or_else(|| text_grid::rows(text));
    let tiles = text_grid::read(&rows, "*F?.012345678", Tile::Covered, |_, _, symbol| {
        Ok(match symbol {
            '*' => Tile::Covered,
            'F' => Tile::Flag,
            '?' => Tile::Question,
            _ => Tile::Open(symbol.to_digit(10).unwrap_or(0) as u8),
        })
    })?;
    Ok(Position { tiles, mines })
}

pub fn lines(position: &Position) -> Vec<String> {
    let symbol = |tile: &Tile| match *tile {
        Tile::Covered => '*',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(number) => char::from(b'0' + number),
    };
    position.tiles.rows().map(|row| row.iter().map(symbol).collect()).collect()
}

/// The rows of a board pasted from the console game, where each begins with its number and a bar.
fn pasted_rows(text: &str) -> Result<Option<Vec<Row<'_>>>, TextError> {
    let mut rows = Vec::new();
    for (row, number) in
        text_grid::lines(text).filter_map(Row::after_number).take(usize::from(Grid::MAX_SIDE) + 1)
    {
        if number != rows.len() + 1 {
            return Err(TextError::RowNumber {
                at: row.start(),
                found: number,
                expected: rows.len() + 1,
            });
        }
        rows.push(row);
    }
    Ok(Some(rows).filter(|rows| !rows.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    const CLEAN: &str = ".1***\n01F*?\n.112*\n";

    #[test]
    fn a_position_reads_the_same_however_it_was_saved_or_pasted() {
        let clean = read(CLEAN, 3).unwrap();
        let second_row = [Tile::Open(0), Tile::Open(1), Tile::Flag, Tile::Covered, Tile::Question];
        assert_eq!([0, 1, 2, 3, 4].map(|col| clean.tiles[Cell::new(1, col)]), second_row);
        for saved in [
            "\r\n. 1 * * *\r\n\r\n0 1 f * ?\r\n. 1 1 2 *",
            "Stuck at 0:42!\n.1***\n01F*?\n.112*\n",
            "> 2 3 1\n    1 2 3 4 5\n1 | . 1 * * *\n2 | . 1 F * ?\n3 | . 1 1 2 *\nMines left: 2   Flags: 1/3\n> ",
        ] {
            assert_eq!(read(saved, 3), Ok(clean.clone()), "{saved}");
        }
    }

    #[test]
    fn faults_name_their_line_and_column() {
        let at = |line, column| Place { line, column };
        assert!(
            matches!(read("1 | * 9\n2 | * *", 1), Err(TextError::Stray { at: place, found: '9', .. }) if place == at(1, 7))
        );
        assert_eq!(
            read("1 | * 1\n2 | * *\n1 | * 1", 1),
            Err(TextError::RowNumber { at: at(3, 1), found: 1, expected: 3 })
        );
        assert_eq!(
            read("1*\n**\n***", 1),
            Err(TextError::Ragged { at: at(3, 3), cells: 3, expected: 2 })
        );
    }
}
