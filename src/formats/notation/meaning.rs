//! What a rectangle of signs is: a board, where every cell is given, or else a position.

use super::rows::Rows;
use super::signs::Sign;
use super::{Note, TextError};
use crate::board::{Cell, CellMap, Draft, Tile};
use crate::game::{Layout, LayoutError};

impl Rows<'_> {
    fn has(&self, wanted: impl Fn(Sign) -> bool) -> bool {
        self.signs().any(wanted)
    }

    fn first(&self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        self.grid.cells().find(|&cell| wanted(cell))
    }

    fn covered_around(&self, cell: Cell) -> usize {
        self.grid.neighbours(cell).filter(|&near| self.sign(near).is_covered()).count()
    }

    fn hides_cells(&self) -> bool {
        self.has(|sign| matches!(sign, Sign::Covered | Sign::Square | Sign::Question))
    }

    /// Beside bombs, a square is a zero if every number then agrees.
    pub fn settle_squares(&mut self) {
        if self.has(|sign| sign == Sign::Mine) && !self.has(Sign::is_zero) {
            let squares: Vec<Cell> =
                self.grid.cells().filter(|&it| self.sign(it) == Sign::Square).collect();
            self.replace(&squares, Sign::Digit(0));
            if self.board().is_err() {
                self.replace(&squares, Sign::Square);
            }
        }
    }

    /// No position is written so.
    fn is_only_board(&self) -> bool {
        let is_cross = |cell| self.token(cell).written.eq_ignore_ascii_case(&'x');
        self.has(|sign| sign == Sign::Start)
            || (self.has(|sign| sign == Sign::Mine)
                && !self.hides_cells()
                && !self.has(|it| it == Sign::Star))
            || (!self.has(Sign::is_number)
                && self.has(Sign::is_zero)
                && self.first(is_cross).is_some())
    }

    /// Stars are mines if the numbers, or the total, leave no doubt that each is one.
    pub fn is_board(&self) -> bool {
        if self.is_only_board() {
            return true;
        }
        let stars = self.signs().filter(|&sign| sign == Sign::Star).count();
        let is_unseen = |cell| {
            self.sign(cell) == Sign::Star
                && self.covered_around(cell) == self.grid.neighbours(cell).count()
        };
        let is_told = match self.total {
            Some(total) => total as usize == stars,
            None => !self.has(Sign::is_number) || self.first(is_unseen).is_none(),
        };
        is_told && !self.has(|sign| sign == Sign::Flag) && self.board().is_ok()
    }

    pub fn board(&self) -> Result<Layout, TextError> {
        let is_hidden =
            |cell| matches!(self.sign(cell), Sign::Covered | Sign::Square | Sign::Question);
        if let Some(cell) = self.hides_cells().then(|| self.first(is_hidden)).flatten() {
            return Err(TextError::NotBoard { at: self.place(cell) });
        }
        if self.has(Sign::is_number) {
            for cell in self.grid.cells() {
                let number = match self.sign(cell) {
                    Sign::Digit(number) => number,
                    Sign::Dot | Sign::Blank => 0,
                    _ => continue,
                };
                let mines = self.covered_around(cell);
                if mines != usize::from(number) {
                    return Err(TextError::WrongNumber { at: self.place(cell), number, mines });
                }
            }
        }
        let mut starts = self.grid.cells().filter(|&cell| self.sign(cell) == Sign::Start);
        let start = starts.next();
        if let Some(second) = starts.next() {
            return Err(TextError::SecondStart { at: self.place(second) });
        }
        let mines = CellMap::from_fn(self.grid, |cell| self.sign(cell).is_covered());
        Layout::new(&mines, start).map_err(|error| match error {
            LayoutError::Spec(error) => error.into(),
            LayoutError::Start => unreachable!("a cell is the start or a mine, never both"),
        })
    }

    /// Adds to the notes.
    pub fn position(&mut self) -> Result<Draft, TextError> {
        if self.is_only_board() {
            return Err(TextError::NotPosition);
        }
        let has_zeros = self.has(|sign| sign == Sign::Digit(0));
        let [has_dots, has_blanks] = [Sign::Dot, Sign::Blank].map(|it| self.has(|sign| sign == it));
        if !has_zeros && !has_dots && !has_blanks {
            self.check_squares()?;
        }
        // With nothing else covered, zeros would leave some number short of mines.
        let is_short = |cell| matches!(self.sign(cell), Sign::Digit(number) if usize::from(number) > self.covered_around(cell));
        let is_bare = !self.has(|sign| sign.is_covered() && sign != Sign::Flag);
        let are_covered = is_bare && (has_dots || has_blanks) && self.first(is_short).is_some();
        self.notes.extend(match (has_blanks, are_covered) {
            (true, true) => Some(Note::BlanksAreCovered),
            (true, false) => Some(Note::BlanksAreZeros),
            (false, true) => Some(Note::DotsAreCovered),
            (false, false) => (has_dots && has_zeros && is_bare).then_some(Note::DotsAreZeros),
        });
        let tiles = CellMap::from_fn(self.grid, |cell| match self.sign(cell) {
            Sign::Digit(number) => Tile::Open(number),
            Sign::Dot | Sign::Blank if !are_covered => Tile::Open(0),
            Sign::Flag | Sign::Mine => Tile::Flag,
            Sign::Question => Tile::Question,
            _ => Tile::Covered,
        });
        Ok(Draft { tiles, mines: self.total })
    }

    /// Where no zero is written, one of two kinds of square may be meant for it.
    fn check_squares(&self) -> Result<(), TextError> {
        let Some(square) = self.first(|cell| self.sign(cell) == Sign::Square) else {
            return Ok(());
        };
        let is_other = |cell| {
            matches!(self.sign(cell), Sign::Square | Sign::Covered | Sign::Star | Sign::Question)
                && self.token(cell).written != self.token(square).written
        };
        self.first(is_other)
            .map_or(Ok(()), |cell| Err(TextError::TwoSigns { at: self.place(cell) }))
    }
}
