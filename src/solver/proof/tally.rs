//! The figures behind one page of a proof.

use super::{Claim, Reading};
use crate::board::{Cell, Position, Tile};

pub struct Tally<'a> {
    /// What the number shows, or the mine total.
    pub shown: u32,
    pub flags: u32,
    pub shares: Vec<Share<'a>>,
    /// How many cells in reach are in no share, and not among those that the page is about.
    pub spare: u32,
}

/// The part of an earlier claim that is in reach.
pub struct Share<'a> {
    pub claim: Claim<'a>,
    pub cells: Vec<Cell>,
    /// How many of the claim's cells are not.
    pub beyond: u32,
    pub least: u32,
    pub most: u32,
}

impl<'a> Tally<'a> {
    /// What `reading` leaves for the cells that the page is `about`.
    pub fn new(reading: &Reading<'a>, about: &[Cell], position: &Position) -> Self {
        let is_covered = |&cell: &Cell| !position.tiles[cell].is_open();
        let (shown, covered) = match reading.number.map(|at| (at, position.tiles[at])) {
            Some((at, Tile::Open(digit))) => (digit.into(), position.unopened_around(at).count()),
            _ => (position.mines, position.grid().cells().filter(is_covered).count()),
        };
        let in_reach = |cells: &[Cell]| -> Vec<Cell> {
            cells.iter().copied().filter(|&cell| reading.reaches(cell)).collect()
        };
        let share = |&claim: &Claim<'a>| {
            let cells = in_reach(&claim.step.cells);
            let beyond = (claim.step.cells.len() - cells.len()) as u32;
            let least = claim.step.least.saturating_sub(beyond);
            Share { claim, beyond, least, most: claim.step.most.min(cells.len() as u32), cells }
        };
        let shares: Vec<Share<'a>> = reading.uses.iter().map(share).collect();
        let shared: usize = shares.iter().map(|share| share.cells.len()).sum();
        let spare = covered.saturating_sub(reading.flags.len() + shared + in_reach(about).len());
        Self { shown, flags: reading.flags.len() as u32, shares, spare: spare as u32 }
    }

    /// The mines that are not flagged.
    pub fn needed(&self) -> u32 {
        self.shown.saturating_sub(self.flags)
    }

    /// The fewest mines that each share takes.
    pub fn fewest_taken(&self) -> Vec<u32> {
        self.shares.iter().map(|share| share.least).collect()
    }

    /// The most that each share takes, and then the spare cells.
    pub fn most_taken(&self) -> Vec<u32> {
        self.shares.iter().map(|share| share.most).chain([self.spare]).collect()
    }
}
