//! A proof as it is told: its steps in pages, and a letter for each group.

use std::collections::BTreeSet;

use super::{By, NamedPattern, Proof, Step};
use crate::board::{Cell, Position, Tile};

/// What a step says of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Safe,
    Mines,
    /// Some of them are mines. The proof's groups are counted from 0.
    Group(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    pub step: &'a Step,
    pub finding: Finding,
    /// It holds only if a supposition does.
    pub is_supposed: bool,
}

#[derive(Clone, Debug)]
pub struct Page<'a> {
    pub point: Point<'a>,
    /// The suppositions that are open, outermost first.
    pub suppositions: Vec<Claim<'a>>,
    /// The pattern that this page completes.
    pub pattern: Option<NamedPattern>,
}

/// What one page shows.
#[derive(Clone, Debug)]
pub enum Point<'a> {
    /// Several numbers that touch only as many covered cells as they count.
    EasyMines(Vec<Claim<'a>>),
    Suppose(Claim<'a>),
    Sum(Reading<'a>, Claim<'a>),
    Contradiction(Reading<'a>),
    /// The opposite of what led to the page before.
    Refuted(Reading<'a>, Claim<'a>),
}

/// A number, or else the mine total, with what is taken off it.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub number: Option<Cell>,
    pub flags: &'a [Cell],
    pub uses: Vec<Claim<'a>>,
}

impl Reading<'_> {
    /// Whether a mine there would count.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.number.is_none_or(|at| at.distance(cell) == 1)
    }
}

impl Claim<'_> {
    /// The number that it was read from.
    pub fn number(&self) -> Option<Cell> {
        match self.step.by {
            By::Number(number) => Some(number),
            _ => None,
        }
    }
}

impl Proof {
    #[doc(hidden)]
    pub fn pages(&self) -> Vec<Page<'_>> {
        let (claims, is_easy) = (self.claims(), self.easy_mines());
        let easy: Vec<Claim<'_>> =
            (0..claims.len()).filter(|&index| is_easy[index]).map(|index| claims[index]).collect();
        let folds = easy.len() > 1;
        let (mut pages, mut open) = (Vec::new(), Vec::new());
        let mut add = |point, open: &[_]| {
            pages.push(Page { point, suppositions: open.to_vec(), pattern: None })
        };
        if folds {
            add(Point::EasyMines(easy), &open);
        }
        for (&claim, _) in claims.iter().zip(is_easy).filter(|&(_, easy)| !(folds && easy)) {
            let reading = |number| Reading {
                number,
                flags: &claim.step.flags,
                uses: claim.step.uses.iter().map(|&used| claims[used]).collect(),
            };
            match claim.step.by {
                By::Number(_) | By::Total => add(Point::Sum(reading(claim.number()), claim), &open),
                By::Suppose => {
                    add(Point::Suppose(claim), &open);
                    open.push(claim);
                }
                By::Refute(number) => {
                    add(Point::Contradiction(reading(number)), &open);
                    open.pop();
                    add(Point::Refuted(reading(number), claim), &open);
                }
            }
        }
        if let Some(pattern) = self.pattern() {
            let completes = |page: &Page<'_>| {
                matches!(&page.point, Point::Sum(Reading { number: Some(number), uses, .. }, _)
                    if pattern.numbers.contains(number)
                        && uses.iter().any(|used| matches!(used.finding, Finding::Group(_))))
            };
            let place = pages.iter().rposition(completes).unwrap_or(pages.len() - 1);
            pages[place].pattern = Some(pattern);
        }
        pages
    }

    fn claims(&self) -> Vec<Claim<'_>> {
        let (mut open, mut rests_on) = (Vec::new(), Vec::<BTreeSet<usize>>::new());
        let (mut claims, mut groups) = (Vec::new(), 0);
        for (index, step) in self.steps.iter().enumerate() {
            let mut supposed: BTreeSet<usize> =
                step.uses.iter().flat_map(|&used| &rests_on[used]).copied().collect();
            match step.by {
                By::Suppose => {
                    open.push(index);
                    supposed.insert(index);
                }
                By::Refute(_) => {
                    open.pop();
                    supposed.retain(|supposition| open.contains(supposition));
                }
                By::Number(_) | By::Total => {}
            }
            let finding = if step.most == 0 {
                Finding::Safe
            } else if step.least as usize == step.cells.len() {
                Finding::Mines
            } else {
                groups += 1;
                Finding::Group(groups - 1)
            };
            claims.push(Claim { step, finding, is_supposed: !supposed.is_empty() });
            rests_on.push(supposed);
        }
        claims
    }

    /// For each step but the last, whether it finds mines with one number and other such mines alone.
    fn easy_mines(&self) -> Vec<bool> {
        let mut is_easy: Vec<bool> = Vec::new();
        for step in &self.steps {
            is_easy.push(
                matches!(step.by, By::Number(_))
                    && step.least as usize == step.cells.len()
                    && step.uses.iter().all(|&used| is_easy[used])
                    && is_easy.len() + 1 < self.steps.len(),
            );
        }
        is_easy
    }
}

/// The figures behind one page of a proof.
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
