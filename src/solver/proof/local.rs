//! What one number proves, and what two do.

use super::facts::{Clue, Facts};
use super::{Pattern, Reason, Step};
use crate::board::{Cell, Tile};

/// A step, and the cells that it clears.
pub(super) type Finding = (Step, Vec<Cell>);

impl Facts<'_> {
    /// The number touches as many covered cells as it counts.
    pub fn filled(&self, number: Cell) -> Option<Step> {
        let tiles = &self.position.tiles;
        let covered = || self.around(number).filter(|&near| !tiles[near].is_open());
        let is_news = tiles[number] == Tile::Open(covered().count() as u8)
            && covered().any(|near| !self.is_found(near));
        is_news.then(|| Step {
            reason: Reason::Filled,
            numbers: vec![number],
            relies_on: Vec::new(),
            finds: covered().collect(),
        })
    }

    pub fn satisfied(&self, number: Cell) -> Option<Finding> {
        let clue = (self.need(number)? == 0).then(|| self.clue(number))??;
        Some((self.step(Reason::Satisfied, vec![number], Vec::new()), clue.unknown))
    }

    /// What follows from each number whose neighbours overlap this one's.
    pub fn pairs(&self, needy: Cell) -> Vec<Finding> {
        let Some(needy) = self.clue(needy).filter(|clue| clue.need > 0) else { return Vec::new() };
        let others = self.touching(&needy.unknown, |cell| {
            cell != needy.cell && self.position.tiles[cell].is_open()
        });
        others.into_iter().filter_map(|other| self.pair(&needy, &self.clue(other)?)).collect()
    }

    fn pair(&self, needy: &Clue, other: &Clue) -> Option<Finding> {
        let (shared, outside): (Vec<Cell>, Vec<Cell>) =
            needy.unknown.iter().partition(|cell| other.unknown.contains(cell));
        let cleared: Vec<Cell> =
            other.unknown.iter().copied().filter(|cell| !shared.contains(cell)).collect();
        let is_forced =
            other.need > 0 && usize::from(needy.need) == usize::from(other.need) + outside.len();
        (is_forced && cleared.len() + outside.len() > 0).then(|| {
            let reason = Reason::Pair {
                shared,
                needs: [needy.need, other.need],
                pattern: self.pattern(needy, other),
            };
            (self.step(reason, vec![needy.cell, other.cell], outside), cleared)
        })
    }

    fn pattern(&self, needy: &Clue, other: &Clue) -> Option<Pattern> {
        let offset = |to: u16, from: u16| to as i16 - from as i16;
        let (down, right) =
            (offset(needy.cell.row, other.cell.row), offset(needy.cell.col, other.cell.col));
        if down.abs() + right.abs() != 1 {
            return None;
        }
        let across = |cell: &Cell| if down == 0 { cell.row } else { cell.col };
        let wall = across(&needy.unknown[0]);
        let along_wall = |clue: &Clue| clue.unknown.iter().all(|cell| across(cell) == wall);
        let beyond = |steps: i16| {
            let cell = Cell::new(
                needy.cell.row.wrapping_add_signed(down * steps),
                needy.cell.col.wrapping_add_signed(right * steps),
            );
            let clue = self.position.grid().contains(cell).then(|| self.clue(cell))?;
            clue.filter(along_wall).map(|clue| clue.need)
        };
        match (other.need, needy.need, beyond(1), beyond(2)) {
            (1, 1, ..) => Some(Pattern::OneOne),
            (1, 2, Some(1), _) if along_wall(needy) => Some(Pattern::OneTwoOne),
            (1, 2, Some(2), Some(1)) if along_wall(needy) => Some(Pattern::OneTwoTwoOne),
            (1, 2, ..) => Some(Pattern::OneTwo),
            _ => None,
        }
    }
}
