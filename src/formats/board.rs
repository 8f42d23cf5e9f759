//! Reads and writes a board as text, with `X` for a mine, `.` for a safe cell and `S` for the
//! start.

use std::fmt;
use std::str::FromStr;

use super::{TextError, decode, notation};
use crate::board::Cell;
use crate::game::Layout;

/// An error from parsing a [`Layout`]. The message gives the line and column of the problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseLayoutError(TextError);

/// Parses a layout with one line per row: `X` for a mine, `.` for a safe cell and `S` for the safe
/// cell to start on.
///
/// ```
/// let layout: minesweeper::game::Layout = "S . .\n. . X".parse()?;
/// assert_eq!(layout.to_string(), "S..\n..X");
/// # Ok::<(), minesweeper::ParseLayoutError>(())
/// ```
impl FromStr for Layout {
    type Err = ParseLayoutError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(&decode(text.as_bytes()).0).map_err(ParseLayoutError)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&lines(self).collect::<Vec<_>>().join("\n"))
    }
}

/// Parses a board, discarding any warnings about ambiguous text.
pub fn read(text: &str) -> Result<Layout, TextError> {
    notation::read_board(text).map(|reading| reading.found.0)
}

/// Returns the board's rows as text, without line endings.
pub fn lines(layout: &Layout) -> impl Iterator<Item = String> {
    let symbol = |cell| match cell {
        _ if layout.is_mine(cell) => 'X',
        _ if layout.start() == Some(cell) => 'S',
        _ => '.',
    };
    let grid = layout.grid();
    (0..grid.rows())
        .map(move |row| (0..grid.cols()).map(|col| symbol(Cell::new(row, col))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::SpecError;
    use crate::formats::notation::TextLocation;

    const CLEAN: &str = "S..X\n....\nX..X\n";

    #[test]
    fn a_board_reads_back_as_it_was_written() {
        let layout = read(CLEAN).unwrap();
        assert_eq!((layout.spec().mines(), layout.start()), (3, Some(Cell::new(0, 0))));
        assert_eq!(lines(&layout).collect::<Vec<_>>(), CLEAN.lines().collect::<Vec<_>>());
    }

    #[test]
    fn a_board_reads_the_same_however_it_was_saved() {
        let utf16: Vec<u8> =
            format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [&[u8]; 8] = [
            b"S..X\r....\rX..X\r",
            b"S..X\r\n....\r\nX..X",
            b"\xef\xbb\xbfS..X\n....\nX..X\n",
            b"\n\nS..X\n \n....\n\nX..X\n\n",
            b"  S . . X \n.\t.\t.\t.\nX . . X\n",
            b"s..x\n....\nx..X\n",
            b"My favourite board\n\nS..X\n....\nX..X\n",
            &utf16,
        ];
        for bytes in saved {
            assert_eq!(read(&decode(bytes).0), read(CLEAN), "{bytes:?}");
        }
    }

    #[test]
    fn errors_give_their_line_and_column() {
        let at = |line, column| TextLocation { line, column };
        let ragged = |at, cells| Err(TextError::Ragged { at, cells, expected: 4 });
        let stray = |at, found| Err(TextError::Stray { at, found });
        assert_eq!(read("S..X\n\n...\nX..X"), ragged(at(3, 4), 3));
        assert_eq!(read("S..X.\n....\nX..X"), ragged(at(1, 5), 5));
        assert_eq!(read("S..X\n. . o .\n"), stray(at(2, 5), 'o'));
        assert_eq!(read("S.o.X\n....\n"), stray(at(1, 3), 'o'), "a typing error, so no title");
        assert_eq!(read("S..X\n..s.\n"), Err(TextError::SecondStart { at: at(2, 3) }));
        assert_eq!(
            read("oo.X\n...X\n....\n"),
            stray(at(1, 1), 'o'),
            "as wide as a row, so no title"
        );
    }

    #[test]
    fn impossible_boards_are_refused() {
        assert_eq!(read(" \n"), Err(TextError::Empty));
        assert_eq!(read("..\n.."), Err(SpecError::Mines { most: 3 }.into()));
        assert_eq!(read("XX\nXX"), Err(SpecError::Mines { most: 3 }.into()));
        assert_eq!(read(&"X.\n".repeat(1001)), Err(SpecError::Rows.into()));
        assert_eq!(read(&"X.".repeat(501)), Err(SpecError::Cols.into()));
    }
}
