//! The names of pairs of numbers.

use super::Technique;
use super::facts::{Content, Facts, Number};
use super::steps::{NamedPattern, Pattern};
use crate::board::Cell;

impl NamedPattern {
    pub(super) fn technique(&self) -> Technique {
        match self.pattern {
            Pattern::OneOne => Technique::OneOne,
            Pattern::OneTwo => Technique::OneTwo,
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => Technique::OneTwoOne,
        }
    }
}

impl Facts<'_> {
    /// The name of a pair in which `needy` puts as many mines into the shared cells as `full` has.
    pub fn pattern(&self, full: &Number, needy: &Number) -> Option<NamedPattern> {
        let grid = self.position.grid();
        let offset = |to: u16, from: u16| to as i16 - from as i16;
        let (down, right) =
            (offset(needy.cell.row, full.cell.row), offset(needy.cell.col, full.cell.col));
        if down.abs() + right.abs() != 1 {
            return None;
        }
        let nth = |steps: i16| {
            let Cell { row, col } = full.cell;
            Cell::new(row.wrapping_add_signed(down * steps), col.wrapping_add_signed(right * steps))
        };
        let across = |cell: Cell| if down == 0 { cell.row } else { cell.col };
        let wall = across(needy.unknown.cells(needy.cell).next()?);
        let along_wall = |steps: i16| {
            let cell = Some(nth(steps)).filter(|&cell| grid.contains(cell))?;
            let number = &self.numbers[self.number_at(cell)?];
            let is_along = number.unknown.cells(cell).all(|near| across(near) == wall);
            is_along.then(|| number.needs(Content::Mine))
        };
        let needs = [full, needy].map(|number| number.needs(Content::Mine));
        let (pattern, length) = match (needs, [1, 2, 3].map(along_wall)) {
            ([1, 1], _) => (Pattern::OneOne, 2),
            ([1, 2], [Some(2), Some(1), _]) => (Pattern::OneTwoOne, 3),
            ([1, 2], [Some(2), Some(2), Some(1)]) => (Pattern::OneTwoTwoOne, 4),
            ([1, 2], _) => (Pattern::OneTwo, 2),
            _ => return None,
        };
        let numbers: Vec<Cell> = (0..length).map(nth).collect();
        let mut taken_off: Vec<Cell> = numbers
            .iter()
            .flat_map(|&cell| self.position.unopened_around(cell))
            .filter(|&cell| {
                self.is_flag(cell) || matches!(self.settled(cell), Some((_, Content::Mine)))
            })
            .collect();
        taken_off.sort_unstable();
        taken_off.dedup();
        Some(NamedPattern { pattern, numbers, taken_off })
    }
}
